//! Putting the probes of `assets/probes/cpp/probe.hpp` into classes, functions and expressions.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::declarations::{self, class_body, flexible_dimensions, has_word, head, layer, names, parameters};
use crate::languages::nodes::{child_of_kind, children, descendants, fields, first_line, last_line};
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::rewrite::Rewrite;

pub struct CppProber<'a> {
    pub(super) source: &'a Parsed,
    pub(super) rewrite: Rewrite<'a>,
    pub(super) detail: ProbeLevel,
    /// The last line that was given a step. A line has one, however many statements it holds.
    pub(super) line: usize,
    /// Some statement could not be parsed, and has no probes.
    pub(super) has_gaps: bool,
    pub(super) function: Enclosing<'a>,
    /// The names of arrays whose length may be known only at run time.
    flexible: BTreeSet<&'a str>,
    members: BTreeMap<&'a str, Vec<&'a str>>,
    left_out: BTreeSet<usize>,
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

pub struct Probed {
    pub text: String,
    /// Some part of it had to go without probes.
    pub has_gaps: bool,
}

pub fn insert(source: &Parsed, outline: &FileOutline, is_whole_program: bool, detail: ProbeLevel) -> Probed {
    let root = source.tree.root_node();
    let mut prober = CppProber {
        source,
        rewrite: Rewrite::new(&source.text),
        detail,
        line: 0,
        has_gaps: false,
        function: Enclosing::default(),
        flexible: BTreeSet::new(),
        members: BTreeMap::new(),
        left_out: BTreeSet::new(),
        guards: 0,
    };
    for range in outline.left_out(is_whole_program) {
        prober.left_out.insert(range.start);
        prober.rewrite.replace(range, "");
    }
    if detail > ProbeLevel::Nothing {
        prober.definitions(root, None);
    }
    Probed { text: prober.rewrite.finish(), has_gaps: prober.has_gaps }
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
        if self.detail == ProbeLevel::Variables
            && node.kind() == "struct_specifier"
            && !["", "Solution"].contains(&name)
        {
            let visits: String = members.iter().map(|member| format!("tb_visit(this->{member}); ")).collect();
            if let Some(end) = child_of_kind(body, "}").filter(|_| !members.is_empty()) {
                self.rewrite.before(end, format!(" void tb_fields(tb_probe::Visitor& tb_visit) const {{ {visits}}} "));
            }
        }
        self.members.insert(name, members);
        self.definitions(body, Some(name));
    }

    fn global(&mut self, declaration: Node<'a>) {
        self.definitions(declaration, None);
        let is_constant = has_word(self.source, declaration, &["const", "constexpr"]);
        for declarator in fields(declaration, "declarator") {
            self.named_lambda(declarator);
            let is_dull = is_constant && layer(declarator, "array_declarator").is_none();
            let is_variable = layer(declarator, "function_declarator").is_none() && !declaration.has_error();
            if is_variable && !is_dull && !has_word(self.source, declaration, &["extern"]) {
                for name in names(declarator).into_iter().map(|name| self.source.text_of(name)) {
                    let guard = self.guard(name, &format!("{name}, tb_probe::Scope::Global"));
                    self.rewrite.after(declaration, guard);
                }
            }
        }
    }

    fn definition(&mut self, node: Node<'a>, class: Option<&'a str>) {
        let Some(head) = head(node).filter(|_| !has_word(self.source, node, &["constexpr", "consteval"])) else {
            return;
        };
        let (named_class, name) = declarations::qualified_name(self.source, head);
        let outermost = node.child_by_field_name("declarator").map_or("", |declarator| declarator.kind());
        let declared = self.source.field(node, "type");
        let function = Enclosing {
            return_type: if outermost == "function_declarator" { declared } else { "" },
            shows_value: outermost != "reference_declarator" && passes_through(declared),
            returns_pointer: outermost == "pointer_declarator",
            has_goto: false,
        };
        let is_method = !has_word(self.source, node, &["static"]);
        let members = named_class.or(class).filter(|_| is_method).and_then(|class| self.members.get(class)).cloned();
        let mut guards = String::new();
        for member in members.unwrap_or_default().into_iter().take(MOST_MEMBERS) {
            guards += &self.guard(member, &format!("this->{member}, tb_probe::Scope::Member"));
        }
        self.body(node, Some(head), name, function, &guards);
    }

    /// Whether the declarator gives a name to a lambda, which is then probed.
    pub(super) fn named_lambda(&mut self, declarator: Node<'a>) -> bool {
        let lambda = declarator.child_by_field_name("value").filter(|value| value.kind() == "lambda_expression");
        let name = names(declarator).first().map_or("lambda", |&name| self.source.text_of(name));
        lambda.map(|lambda| self.lambda(lambda, name)).is_some()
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
        let begin = if name == "main" && !is_lambda { "tb_probe::begin(); " } else { "" };
        let name = name.replace([' ', '"', '\\', '\n'], "");
        let mut opening =
            format!(" {begin}tb_probe::Frame tb_frame({line}, {}, \"{name}\", {is_lambda});", last_line(body));
        let declarators = head.map(parameters).unwrap_or_default().into_iter().flat_map(|it| fields(it, "declarator"));
        for param in declarators.flat_map(names).map(|name| self.source.text_of(name)).filter(|_| begin.is_empty()) {
            opening += &self.guard(param, param);
        }
        self.rewrite.insert(body.start_byte() + 1, opening + members);
        let has_goto = descendants(body).any(|node| node.kind() == "goto_statement");
        let outer =
            (std::mem::take(&mut self.line), std::mem::replace(&mut self.function, Enclosing { has_goto, ..facts }));
        if self.detail >= ProbeLevel::Lines {
            self.block(body);
        } else {
            self.expressions(body);
        }
        if let Some(end) = child_of_kind(body, "}") {
            self.rewrite.before(end, " tb_probe::at_end(); ");
        }
        (self.line, self.function) = outer;
    }

    /// Guards for the variables that a declarator has just made.
    pub(super) fn guards(&mut self, declarator: Node<'a>) -> String {
        let mut guards = String::new();
        for name in names(declarator).into_iter().map(|name| self.source.text_of(name)) {
            let Some(dimensions) = flexible_dimensions(declarator) else {
                guards += &self.guard(name, name);
                continue;
            };
            self.flexible.insert(name);
            let item = |depth| format!("{name}{}", "[0]".repeat(depth));
            let innermost = format!("tb_probe::type_of<std::decay_t<decltype({})>>", item(dimensions));
            let array = (0..dimensions)
                .rev()
                .fold(innermost, |of, depth| format!("tb_probe::array_of({of}, sizeof {})", item(depth)));
            guards += &self.guard(name, &format!("{name}, {array}, tb_probe::Scope::Local"));
        }
        guards
    }

    fn guard(&mut self, name: &str, arguments: &str) -> String {
        self.guards += 1;
        let label = name.rsplit(':').next().unwrap_or(name).trim();
        let guard = format!(" tb_probe::Variable tb_{}(\"{label}\", {arguments});", self.guards);
        if self.detail == ProbeLevel::Variables { guard } else { String::new() }
    }

    pub(super) fn expressions(&mut self, parent: Node<'a>) {
        for child in children(parent) {
            self.expression(child);
        }
    }

    pub(super) fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            "lambda_expression" => self.lambda(node, "lambda"),
            "class_specifier" | "struct_specifier" => self.class(node),
            "compound_statement" if self.detail >= ProbeLevel::Lines => self.block(node),
            // `&a[n]` is a proper way to name the end.
            "pointer_expression" if self.source.field(node, "operator") == "&" => {
                children(node).into_iter().for_each(|operand| self.expressions(operand));
            }
            "subscript_expression" if self.detail >= ProbeLevel::Indexes && !self.is_flexible(node) => {
                let mut parts = children(node).into_iter();
                if let Some(items) = parts.next() {
                    self.rewrite.before(items, " tb_probe::checked(");
                    self.expression(items);
                    self.rewrite.after(items, ")");
                }
                parts.for_each(|index| self.expression(index));
            }
            _ => self.expressions(node),
        }
    }

    fn is_flexible(&self, subscript: Node) -> bool {
        let array = std::iter::successors(Some(subscript), |node| node.child_by_field_name("argument")).last();
        array.is_some_and(|array| self.flexible.contains(self.source.text_of(array)))
    }
}

/// Each method names each of them, which must not grow with the square of a file's size.
const MOST_MEMBERS: usize = 64;

fn passes_through(return_type: &str) -> bool {
    !return_type.contains("unique_ptr") && !return_type.contains("decltype")
}
