//! A Python file's top-level statements: which make it a whole program, and which are set-up for its functions.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::names::{Names, assigned, attributes, called, definition, mentioned, recursive_lambda, used};
use crate::languages::nodes::{children, descendants, first_line};
use crate::languages::outline::left_out_note;
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;
use crate::values::Function;

const READS_INPUT: [&str; 3] = ["input", "stdin", "parse_args"];
/// These would end the process, take over its output, or find the entry by themselves.
const TAKES_OVER: [&str; 6] = ["exit", "quit", "stdout", "unittest", "doctest", "pytest"];
const TALKS_TO_THE_USER: [&str; 5] = ["input", "print", "pprint", "open", "exit"];
const SIGNS_OF_A_PROGRAM: [&str; 5] = ["__name__", "Thread", "stdin", "stdout", "argv"];

struct TopLevel<'a> {
    /// The functions and classes, each with its name.
    definitions: Vec<(&'a str, Node<'a>)>,
    /// The rest, but for imports.
    statements: Vec<Node<'a>>,
    /// The names that the definitions take from outside.
    globals_used: Names<'a>,
}

impl<'a> TopLevel<'a> {
    fn of(source: &'a Parsed) -> Self {
        let mut definitions = Vec::new();
        let mut statements = Vec::new();
        for statement in children(source.tree.root_node()) {
            if let Some(node) = definition(statement) {
                definitions.push((source.field(node, "name"), node));
            } else if let Some(lambda) = recursive_lambda(source, statement) {
                definitions.push(lambda);
            } else if !statement.kind().contains("import") {
                statements.push(statement);
            }
        }
        let globals_used = definitions.iter().flat_map(|&(_, node)| used(source, node)).collect();
        Self { definitions, statements, globals_used }
    }

    /// Every function and method, and what it uses. A constructor goes by its class's name.
    fn callables(&self, source: &'a Parsed) -> Vec<(Callable<'a>, Callables<'a>)> {
        let mut callables = Vec::new();
        for &(name, node) in &self.definitions {
            if node.kind() != "class_definition" {
                callables.push((Callable::Function(name), callables_used(source, node)));
                continue;
            }
            let members = node.child_by_field_name("body").map(children).unwrap_or_default();
            for method in members.into_iter().filter_map(definition) {
                let callable = match source.field(method, "name") {
                    "__init__" => Callable::Function(name),
                    own_name => Callable::Method(own_name),
                };
                callables.push((callable, callables_used(source, method)));
            }
        }
        callables
    }

    /// The entry, the ways to read input, and whatever uses one of those, directly or through others.
    fn leading_to_entry_or_input(&self, source: &'a Parsed, entry: &'a Function) -> Callables<'a> {
        let mut leading = Callables::new();
        leading.insert(match entry.class {
            Some(_) => Callable::Method(&entry.name),
            None => Callable::Function(&entry.name),
        });
        leading.extend(READS_INPUT.map(Callable::Function));
        leading.extend(READS_INPUT.map(Callable::Method));
        let callables = self.callables(source);
        loop {
            let known = leading.len();
            for (callable, uses) in &callables {
                if !uses.is_disjoint(&leading) {
                    leading.insert(*callable);
                }
            }
            if leading.len() == known {
                return leading;
            }
        }
    }
}

/// The file's own `read()` is not the `read` of `file.read()`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Callable<'a> {
    Function(&'a str),
    Method(&'a str),
}

type Callables<'a> = BTreeSet<Callable<'a>>;

fn callables_used<'a>(source: &'a Parsed, node: Node<'a>) -> Callables<'a> {
    let functions = used(source, node).into_iter().map(Callable::Function);
    functions.chain(attributes(source, node).into_iter().map(Callable::Method)).collect()
}

/// The statements that read, print or call the file's own code. A table that is built for the functions to use is not
/// among them.
pub fn program(source: &Parsed) -> Vec<Node<'_>> {
    let top_level = TopLevel::of(source);
    let own: Names = top_level.definitions.iter().map(|&(name, _)| name).collect();
    let mut program = Vec::new();
    for &statement in &top_level.statements {
        let calls = called(source, statement);
        let talks = has_any(&calls, &TALKS_TO_THE_USER)
            || has_any(&mentioned(source, statement), &SIGNS_OF_A_PROGRAM)
            || statement.kind() == "print_statement";
        let is_table = statement.kind() == "expression_statement"
            && !assigned(source, statement).is_disjoint(&top_level.globals_used);
        if talks || (!is_table && !calls.is_disjoint(&own)) {
            program.push(statement);
        }
    }
    program
}

/// The file as it is loaded.
pub struct SetUp {
    pub text: String,
    lines_left_out: Vec<usize>,
}

impl SetUp {
    /// A whole program has no entry, and is loaded as it is.
    pub fn of(source: &Parsed, entry: Option<&Function>) -> Self {
        match entry {
            Some(entry) => Self::for_entry(source, entry),
            None => Self { text: source.text.clone(), lines_left_out: Vec::new() },
        }
    }

    /// All of the top level runs, but for what leads to the entry or needs input, and what uses the results of those.
    fn for_entry(source: &Parsed, entry: &Function) -> Self {
        let top_level = TopLevel::of(source);
        let leading = top_level.leading_to_entry_or_input(source, entry);
        let mut never_set = Names::new();
        let mut rewrite = Rewrite::new(&source.text);
        let mut lines_left_out = Vec::new();
        for &statement in &top_level.statements {
            let uses = used(source, statement);
            let sets = assigned(source, statement);
            let opens_a_file_for_itself = uses.contains("open") && sets.is_disjoint(&top_level.globals_used);
            let is_left_out = !callables_used(source, statement).is_disjoint(&leading)
                || !uses.is_disjoint(&never_set)
                || has_any(&mentioned(source, statement), &TAKES_OVER)
                || needs_arguments(source, statement)
                || opens_a_file_for_itself;
            if is_left_out {
                // If a function misses one of these names, the harness then knows that the fault is ours.
                let list = Vec::from_iter(sets.iter().copied()).join(" ");
                rewrite.replace(statement.byte_range(), format!("tb_left_out(\"{list}\")"));
                lines_left_out.push(first_line(statement));
                never_set.extend(sets);
            } else {
                never_set = &never_set - &sets;
            }
        }
        Self { text: rewrite.finish(), lines_left_out }
    }

    pub fn note(&self) -> Option<String> {
        left_out_note(&self.lines_left_out)
    }
}

/// Whether it takes an item of `sys.argv` without having looked at how many there are.
fn needs_arguments(source: &Parsed, statement: Node) -> bool {
    let takes_an_item = |node: Node| {
        let is_slice = source.field(node, "subscript").contains(':');
        node.kind() == "subscript" && source.field(node, "value").ends_with("argv") && !is_slice
    };
    descendants(statement).any(takes_an_item) && !called(source, statement).contains("len")
}

fn has_any(names: &Names, wanted: &[&str]) -> bool {
    wanted.iter().any(|name| names.contains(name))
}
