//! A JavaScript file's top-level statements: which make it a whole program, and which are set-up for its functions.

use tree_sitter::Node;

use super::outline::{Definition, definitions};
use super::syntax::{Names, bound_names, called_name, mentioned, without_export};
use crate::languages::nodes::{children, descendants};
use crate::languages::outline::{FileOutline, SOLUTION};
use crate::languages::parsed::Parsed;
use crate::values::Function;

/// The names by which code reads input or ends the process.
const TAKES_OVER: [&str; 6] = ["stdin", "argv", "readFileSync", "createInterface", "prompt", "process.exit"];
/// The globals of a browser and of test runners. A file may also use these names for things of its own.
const OF_OTHER_HOSTS: [&str; 2] = ["document", "describe"];
const PRINTS: [&str; 2] = ["console", "stdout"];

pub struct TopLevel<'a> {
    source: &'a Parsed,
    pub definitions: Vec<Definition<'a>>,
    /// The statements that define no function, and neither import nor export.
    statements: Vec<Node<'a>>,
}

impl<'a> TopLevel<'a> {
    pub fn of(source: &'a Parsed) -> Self {
        let mut top_level = Self { source, definitions: Vec::new(), statements: Vec::new() };
        for statement in children(source.tree.root_node()) {
            let defined = definitions(source, statement);
            if defined.is_empty() && !is_about_modules(source, statement) {
                top_level.statements.push(statement);
            }
            // Of several attempts at one function, the last is the one that runs.
            top_level.definitions.retain(|old| defined.iter().all(|new| new.callee != old.callee));
            top_level.definitions.extend(defined);
        }
        top_level
    }

    pub fn outline(&self) -> FileOutline {
        let is_solution =
            |node: &Node| node.kind() == "class_declaration" && self.source.field(*node, "name") == SOLUTION;
        let statements = children(self.source.tree.root_node());
        let mut outline = FileOutline::with_solutions(statements.into_iter().filter(is_solution));
        let is_in_use =
            |it: &&Definition| !outline.superseded.iter().any(|class| class.contains(&it.node.start_byte()));
        outline.functions = self.definitions.iter().filter(is_in_use).map(|it| it.function(self.source)).collect();
        outline.program = self.program().iter().map(Node::byte_range).collect();
        outline
    }

    /// The statements that read, print or call the file's own code. A table that is built for the functions to use is
    /// not among them.
    fn program(&self) -> Vec<Node<'a>> {
        let own: Names = self.definitions.iter().map(|definition| definition.name).collect();
        let used_by_functions: Names = self.definitions.iter().flat_map(|it| mentioned(self.source, it.node)).collect();
        let takes_over = self.names_that_take_over();
        let mut program = Vec::new();
        for &statement in &self.statements {
            let names = mentioned(self.source, statement);
            let talks = takes_over.iter().chain(&PRINTS).any(|name| names.contains(name));
            let is_table = !self.declared_by(statement).is_disjoint(&used_by_functions);
            let calls_own = descendants(statement).any(|call| own.contains(called_name(self.source, call)));
            if talks || (calls_own && !is_table) {
                program.push(statement);
            }
        }
        program
    }

    /// When we call the entry, all of the top level runs, but for what leads to the entry or needs input, and what uses
    /// the results of those. Each comes with the names that it would have declared.
    pub fn left_out_for(&self, entry: &'a Function) -> Vec<(Node<'a>, Names<'a>)> {
        let mut avoided = self.leading_to(entry);
        let mut left_out = Vec::new();
        for &statement in &self.statements {
            if !mentioned(self.source, statement).is_disjoint(&avoided) {
                let declared = self.declared_by(statement);
                avoided.extend(&declared);
                left_out.push((statement, declared));
            }
        }
        left_out
    }

    /// The names of the entry, of what takes over, and of each function that uses one of those.
    fn leading_to(&self, entry: &'a Function) -> Names<'a> {
        let mut leading = self.names_that_take_over();
        leading.insert(&entry.name);
        let mut waiting: Vec<(&str, Names)> =
            self.definitions.iter().map(|it| (it.name, mentioned(self.source, it.node))).collect();
        while let Some(index) = waiting.iter().position(|(_, uses)| !uses.is_disjoint(&leading)) {
            leading.insert(waiting.remove(index).0);
        }
        leading
    }

    fn names_that_take_over(&self) -> Names<'a> {
        let mut own: Names = self.definitions.iter().map(|definition| definition.name).collect();
        own.extend(self.statements.iter().flat_map(|&statement| self.declared_by(statement)));
        let foreign = OF_OTHER_HOSTS.into_iter().filter(|name| !own.contains(name));
        foreign.chain(TAKES_OVER).collect()
    }

    fn declared_by(&self, statement: Node) -> Names<'a> {
        let declarators =
            children(without_export(statement)).into_iter().filter(|it| it.kind() == "variable_declarator");
        let patterns = declarators.filter_map(|declarator| declarator.child_by_field_name("name"));
        patterns.flat_map(|pattern| bound_names(self.source, pattern)).collect()
    }
}

fn is_about_modules(source: &Parsed, statement: Node) -> bool {
    let text = source.text_of(statement);
    let is_export = match statement.kind() {
        "export_statement" => statement.child_by_field_name("declaration").is_none(),
        _ => text.starts_with("module.exports") || text.starts_with("exports."),
    };
    is_export || matches!(statement.kind(), "import_statement" | "class_declaration" | "hash_bang_line")
}
