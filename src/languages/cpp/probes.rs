//! Putting the probes of `assets/probes/cpp/probe.hpp` into classes, functions and expressions.
//!
//! A guard is an object of ours that is declared after a variable, and watches it until both go out of scope.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::declarations::{self, class_body, first_part, run_time_dimensions};
use super::index_checks;
use crate::languages::c_family::declarators::{has_word, head, layer, names, parameters};
use crate::languages::c_family::statements::{Probed, Probing, StatementProber};
use crate::languages::nodes::{child_of_kind, children, descendants, fields, first_line, last_line};
use crate::languages::outline::{FileOutline, SOLUTION};
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;

pub struct CppProber<'a> {
    pub(super) source: &'a Parsed,
    pub(super) probing: Probing<'a>,
    pub(super) level: ProbeLevel,
    pub(super) function: Enclosing<'a>,
    /// The names of arrays whose length may be known only at run time.
    run_time_arrays: BTreeSet<&'a str>,
    /// The data members of each class.
    members: BTreeMap<&'a str, Vec<&'a str>>,
    /// Where the pieces start that are not compiled.
    left_out: BTreeSet<usize>,
    /// How many there are so far, which gives each a name of its own.
    guards: usize,
}

/// What a statement needs to know of its function.
#[derive(Clone, Copy, Default)]
pub struct Enclosing<'a> {
    /// Empty unless it is spelt out in one piece.
    pub return_type: &'a str,
    /// Its value can be passed through a probe unharmed, which a reference or a `unique_ptr` cannot.
    pub shows_value: bool,
    pub returns_pointer: bool,
    /// A jump may not pass over a guard.
    pub has_goto: bool,
}

pub fn insert(source: &Parsed, outline: &FileOutline, is_whole_program: bool, level: ProbeLevel) -> Probed {
    let root = source.tree.root_node();
    let mut prober = CppProber {
        source,
        probing: Probing::new(&source.text),
        level,
        function: Enclosing::default(),
        run_time_arrays: BTreeSet::new(),
        members: BTreeMap::new(),
        left_out: BTreeSet::new(),
        guards: 0,
    };
    for range in outline.left_out(is_whole_program) {
        prober.left_out.insert(range.start);
        prober.probing.rewrite.replace(range, "");
    }
    match level {
        ProbeLevel::Nothing => {}
        ProbeLevel::Plain => {
            index_checks::insert(source, &outline.left_out(is_whole_program), &mut prober.probing.rewrite)
        }
        _ => prober.definitions(root, None),
    }
    prober.probing.finish()
}

impl<'a> CppProber<'a> {
    /// What lies outside of functions, in a class of that name or in none.
    fn definitions(&mut self, node: Node<'a>, class: Option<&'a str>) {
        for child in children(node) {
            match child.kind() {
                _ if self.left_out.contains(&child.start_byte()) => {}
                "function_definition" => self.definition(child, class),
                "class_specifier" | "struct_specifier" => self.class(child),
                "friend_declaration" => self.definitions(child, None),
                "declaration" if class.is_none() && matches!(node.kind(), "translation_unit" | "declaration_list") => {
                    self.global(child);
                }
                "lambda_expression" => {}
                _ => self.definitions(child, class),
            }
        }
    }

    fn class(&mut self, node: Node<'a>) {
        let Some(body) = class_body(node) else { return };
        let name = self.source.field(node, "name");
        let members = declarations::members(self.source, body);
        if self.level == ProbeLevel::Variables
            && !["", SOLUTION].contains(&name)
            && !members.is_empty()
            && let Some(end) = child_of_kind(body, "}")
        {
            // With these methods, the runtime can show an object's fields.
            let visits: String = members.iter().map(|member| format!("tb_visit(this->{member}); ")).collect();
            let names =
                format!("static constexpr const char* tb_names() {{ return \"{name} {}\"; }}", members.join(" "));
            let fields = format!("void tb_fields(tb_probe::Visitor& tb_visit) const {{ {visits}}}");
            self.probing.rewrite.before(end, format!(" public: {names} {fields} "));
        }
        self.members.insert(name, members);
        self.definitions(body, Some(name));
    }

    fn global(&mut self, declaration: Node<'a>) {
        self.definitions(declaration, None);
        let is_constant = has_word(self.source, declaration, &["const", "constexpr"]);
        for declarator in fields(declaration, "declarator") {
            self.probe_named_lambda(declarator);
            let is_simple_constant = is_constant && layer(declarator, "array_declarator").is_none();
            let is_variable = layer(declarator, "function_declarator").is_none() && !declaration.has_error();
            if is_variable && !is_simple_constant && !has_word(self.source, declaration, &["extern"]) {
                for name in names(declarator).into_iter().map(|name| self.source.text_of(name)) {
                    let guard = self.guard(name, &format!("{name}, tb_probe::Scope::Global"));
                    self.probing.rewrite.after(declaration, guard);
                }
            }
        }
    }

    fn definition(&mut self, node: Node<'a>, class: Option<&'a str>) {
        let Some(head) = head(node) else { return };
        if has_word(self.source, node, &["constexpr", "consteval"]) {
            return;
        }
        let (named_class, name) = declarations::qualified_name(self.source, head);
        let outermost = node.child_by_field_name("declarator").map_or("", |declarator| declarator.kind());
        let declared = self.source.field(node, "type");
        let function = Enclosing {
            return_type: if outermost == "function_declarator" { declared } else { "" },
            shows_value: outermost != "reference_declarator" && passes_through(declared),
            returns_pointer: outermost == "pointer_declarator",
            has_goto: false,
        };
        let guards = match named_class.or(class) {
            Some(class) if !has_word(self.source, node, &["static"]) => self.member_guards(class),
            _ => String::new(),
        };
        self.body(node, Some(head), name, function, &guards);
    }

    fn member_guards(&mut self, class: &str) -> String {
        let members = self.members.get(class).cloned().unwrap_or_default();
        let mut guards = String::new();
        for member in members.into_iter().take(MOST_MEMBERS) {
            guards += &self.guard(member, &format!("this->{member}, tb_probe::Scope::Member"));
        }
        guards
    }

    /// If the declarator gives a name to a lambda, probes the lambda and says so.
    pub(super) fn probe_named_lambda(&mut self, declarator: Node<'a>) -> bool {
        let Some(value) = declarator.child_by_field_name("value") else { return false };
        if value.kind() != "lambda_expression" {
            return false;
        }
        let name = names(declarator).first().map_or("lambda", |&name| self.source.text_of(name));
        self.lambda(value, name);
        true
    }

    fn lambda(&mut self, node: Node<'a>, name: &str) {
        let head = node.child_by_field_name("declarator");
        let trailing = head.and_then(|head| child_of_kind(head, "trailing_return_type")?.named_child(0));
        let declared = trailing.map_or("", |declared| self.source.text_of(declared));
        let shows_value = !declared.ends_with('&') && passes_through(declared);
        let function =
            Enclosing { return_type: declared, shows_value, returns_pointer: declared.ends_with('*'), has_goto: false };
        self.body(node, head, name, function, "");
    }

    fn body(&mut self, function: Node<'a>, head: Option<Node<'a>>, name: &str, facts: Enclosing<'a>, members: &str) {
        let Some(body) = function.child_by_field_name("body").filter(|body| body.kind() == "compound_statement") else {
            return;
        };
        let line = first_line(head.unwrap_or(function));
        let is_lambda = function.kind() == "lambda_expression";
        let is_main = name == "main" && !is_lambda;
        let begin = if is_main { "tb_probe::begin(); " } else { "" };
        let name = name.replace([' ', '"', '\\', '\n'], "");
        let mut opening =
            format!(" {begin}tb_probe::Frame tb_frame({line}, {}, \"{name}\", {is_lambda});", last_line(body));
        if let Some(head) = head
            && !is_main
        {
            opening += &self.parameter_guards(head);
        }
        self.probing.rewrite.insert(body.start_byte() + 1, opening + members);
        let has_goto = descendants(body).any(|node| node.kind() == "goto_statement");
        let outer_line = std::mem::take(&mut self.probing.line);
        let outer_function = std::mem::replace(&mut self.function, Enclosing { has_goto, ..facts });
        if self.level >= ProbeLevel::Lines {
            self.block(body);
        } else {
            self.expressions(body);
        }
        if let Some(end) = child_of_kind(body, "}") {
            self.probing.rewrite.before(end, " tb_probe::at_end(); ");
        }
        self.probing.line = outer_line;
        self.function = outer_function;
    }

    fn parameter_guards(&mut self, head: Node<'a>) -> String {
        let declarators = parameters(head).into_iter().flat_map(|parameter| fields(parameter, "declarator"));
        let mut guards = String::new();
        for name in declarators.flat_map(names) {
            let name = self.source.text_of(name);
            guards += &self.guard(name, name);
        }
        guards
    }

    /// Guards for the variables that a declarator has just made.
    pub(super) fn guards(&mut self, declarator: Node<'a>) -> String {
        let mut guards = String::new();
        for name in names(declarator).into_iter().map(|name| self.source.text_of(name)) {
            let Some(dimensions) = run_time_dimensions(declarator) else {
                guards += &self.guard(name, name);
                continue;
            };
            self.run_time_arrays.insert(name);
            let array = type_of_run_time_array(name, dimensions);
            guards += &self.guard(name, &format!("{name}, {array}, tb_probe::Scope::Local"));
        }
        guards
    }

    fn guard(&mut self, name: &str, arguments: &str) -> String {
        self.guards += 1;
        let label = name.rsplit(':').next().unwrap_or(name).trim();
        let guard = format!(" tb_probe::Variable tb_{}(\"{label}\", {arguments});", self.guards);
        if self.level == ProbeLevel::Variables { guard } else { String::new() }
    }

    /// Finds the lambdas, the classes and the indexes within.
    pub(super) fn probe_expression(&mut self, node: Node<'a>) {
        match node.kind() {
            "lambda_expression" => self.lambda(node, "lambda"),
            "class_specifier" | "struct_specifier" => self.class(node),
            "compound_statement" if self.level >= ProbeLevel::Lines => self.block(node),
            // `&a[n]` is a proper way to name the end.
            "pointer_expression" if self.source.field(node, "operator") == "&" => {
                children(node).into_iter().for_each(|operand| self.expressions(operand));
            }
            "subscript_expression" if self.level >= ProbeLevel::Indexes && !self.is_of_run_time_array(node) => {
                let mut parts = children(node).into_iter();
                if let Some(items) = parts.next() {
                    self.probing.rewrite.before(items, " tb_probe::checked(");
                    self.expression(items);
                    self.probing.rewrite.after(items, ")");
                }
                parts.for_each(|index| self.expression(index));
            }
            _ => self.expressions(node),
        }
    }

    fn is_of_run_time_array(&self, subscript: Node) -> bool {
        let array = std::iter::successors(Some(subscript), |node| node.child_by_field_name("argument")).last();
        array.is_some_and(|array| self.run_time_arrays.contains(self.source.text_of(array)))
    }
}

/// An expression that describes the array at run time, built from its innermost item outwards.
fn type_of_run_time_array(name: &str, dimensions: usize) -> String {
    let mut described = format!("tb_probe::type_of<std::decay_t<decltype({})>>", first_part(name, dimensions));
    for depth in (0..dimensions).rev() {
        described = format!("tb_probe::array_of({described}, sizeof {})", first_part(name, depth));
    }
    described
}

/// Each method names each of them, which must not grow with the square of a file's size.
const MOST_MEMBERS: usize = 64;

fn passes_through(return_type: &str) -> bool {
    !return_type.contains("unique_ptr") && !return_type.contains("decltype")
}
