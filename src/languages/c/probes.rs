//! Putting the probes of `assets/probes/c/probe.h` into a file.
//!
//! A guard is a variable of ours that is declared after one of the user's, and watches it until both go out of scope.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::outline::{name_of, top_level};
use super::shapes::{Layer, Shape, Shapes};
use crate::languages::c_family::declarators::{has_word, head, names, parameters};
use crate::languages::c_family::statements::{Probing, StatementProber};
use crate::languages::nodes::{child_of_kind, children, descendants, fields, first_line, last_line};
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;

pub struct CProber<'a> {
    source: &'a Parsed,
    shapes: &'a Shapes<'a>,
    pub probing: Probing<'a>,
    level: ProbeLevel,
    /// They may print their arguments, which must then stay as they were written.
    quoting_macros: Vec<&'a str>,
    /// The function keeps what it returns in `tb_result`.
    has_result: bool,
    /// Where each `goto` of the function is, and where it leads. None may pass over a guard into its scope.
    jumps: Vec<(usize, usize)>,
    /// How many there are so far, which gives each a name of its own.
    guards: usize,
}

impl<'a> CProber<'a> {
    pub fn new(source: &'a Parsed, shapes: &'a Shapes<'a>, level: ProbeLevel) -> Self {
        let probing = Probing::new(&source.text);
        let macros = top_level(source.tree.root_node(), "preproc_function_def").into_iter();
        let quoting = macros.filter(|&definition| source.field(definition, "value").contains('#'));
        let quoting_macros = quoting.map(|definition| source.field(definition, "name")).chain(["assert"]).collect();
        Self { source, shapes, probing, level, quoting_macros, has_result: false, jumps: Vec::new(), guards: 0 }
    }

    pub fn globals(&mut self) {
        for declaration in top_level(self.source.tree.root_node(), "declaration") {
            let is_constant = has_word(self.source, declaration, &["const"]);
            let mut calls = String::new();
            for (name, shape) in self.variables(declaration) {
                if shape.is_array() && self.level >= ProbeLevel::Indexes {
                    calls += &format!("tb_note_array({name}, sizeof {name}); ");
                }
                if self.level == ProbeLevel::Variables && !(is_constant && shape.layers.is_empty()) {
                    calls += &format!("tb_watch_global(\"{name}\", &{name}, {}); ", self.shapes.describe(name, &shape));
                }
            }
            if !calls.is_empty() {
                self.guards += 1;
                self.probing.rewrite.after(declaration, format!(" TB_BEFORE_MAIN({}) {{ {calls}}}", self.guards));
            }
        }
    }

    /// The variables that a declaration or a parameter makes.
    fn variables(&self, declaration: Node<'a>) -> Vec<(&'a str, Shape<'a>)> {
        let mut variables = Vec::new();
        if declaration.has_error() || has_word(self.source, declaration, &["extern"]) {
            return variables;
        }
        for declarator in fields(declaration, "declarator") {
            if let [name] = names(declarator)[..]
                && let Some(shape) = self.shapes.shape(declaration, declarator)
                && !shape.layers.contains(&Layer::Function)
            {
                variables.push((self.source.text_of(name), shape));
            }
        }
        variables
    }

    pub fn function(&mut self, definition: Node<'a>) {
        let Some(head) = head(definition) else { return };
        let Some(body) = definition.child_by_field_name("body") else { return };
        let name = name_of(self.source, definition);
        let mut opening = format!(" TB_FRAME({}, {}, \"{name}\");", first_line(head), last_line(body));
        self.has_result = false;
        if name != "main" {
            opening += &self.parameter_guards(definition, head);
            opening += &self.result_variable(definition, head);
        }
        self.probing.rewrite.insert(body.start_byte() + 1, opening);
        self.probing.line = 0;
        self.jumps = jumps_in(self.source, body);
        if self.level >= ProbeLevel::Lines {
            self.block(body);
        }
        // What a function gives that runs off its end is then the same in every run.
        if self.has_result
            && let Some(end) = child_of_kind(body, "}")
        {
            self.probing.rewrite.before(end, " return tb_result; ");
        }
    }

    fn parameter_guards(&mut self, definition: Node<'a>, head: Node<'a>) -> String {
        // Before 1989, the parameters were declared after the head.
        let old_style = children(definition).into_iter().filter(|child| child.kind() == "declaration");
        let mut guards = String::new();
        for declaration in parameters(head).into_iter().chain(old_style) {
            for (name, shape) in self.variables(declaration) {
                guards += &self.guard(name, &shape.into_parameter());
            }
        }
        guards
    }

    fn result_variable(&mut self, definition: Node<'a>, head: Node<'a>) -> String {
        let Some(shape) = self.shapes.result(definition) else { return String::new() };
        if self.level < ProbeLevel::Lines || self.shapes.is_void(&shape) {
            return String::new();
        }
        let declared = match self.source.field(definition, "type") {
            "" => "int",
            declared => declared,
        };
        let before_name = self.source.text.get(definition.start_byte()..head.start_byte()).unwrap_or_default();
        // A result such as `int (*f())[9]` is spelt around the name.
        if before_name.contains(['(', '{', '/']) {
            return String::new();
        }
        self.has_result = true;
        let mut text = format!(" {declared}{} tb_result = {{0}};", "*".repeat(before_name.matches('*').count()));
        if self.level == ProbeLevel::Variables {
            let described = self.shapes.describe("tb_result", &shape);
            text += &format!(" if (tb_is_tracing) tb_returns(&tb_result, {described});");
        }
        text
    }

    fn guard(&mut self, name: &str, shape: &Shape<'a>) -> String {
        self.guards += 1;
        let mut guard = String::new();
        if shape.is_array() && self.level >= ProbeLevel::Indexes {
            guard += &format!(" TB_ARRAY({}, {name});", self.guards);
        }
        if self.level == ProbeLevel::Variables {
            guard += &format!(" TB_WATCH({}, {name}, {});", self.guards, self.shapes.describe(name, shape));
        }
        guard
    }

    /// `items[index]` becomes `TB_AT(items, (index))`.
    fn check_index(&mut self, subscript: Node<'a>) -> Option<()> {
        let items = subscript.child_by_field_name("argument").filter(|&items| self.has_address(items))?;
        let open = child_of_kind(subscript, "[")?;
        let close = child_of_kind(subscript, "]").filter(|close| !close.is_missing())?;
        self.probing.rewrite.before(subscript, " TB_AT(");
        self.expression(items);
        self.probing.rewrite.replace(open.byte_range(), ", (");
        self.expression_in(subscript, "index");
        self.probing.rewrite.replace(close.byte_range(), "))");
        Some(())
    }

    fn has_address(&self, value: Node) -> bool {
        match value.kind() {
            "identifier" | "subscript_expression" => true,
            "pointer_expression" => self.source.field(value, "operator") == "*",
            "field_expression" if self.source.field(value, "operator") == "->" => true,
            "field_expression" | "parenthesized_expression" => {
                children(value).first().is_some_and(|&inner| self.has_address(inner))
            }
            _ => false,
        }
    }
}

impl<'a> StatementProber<'a> for CProber<'a> {
    const STEP: &'static str = "tb_step";

    fn probing(&mut self) -> &mut Probing<'a> {
        &mut self.probing
    }

    fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            "compound_statement" => self.block(node),
            "sizeof_expression" | "type_definition" | "array_declarator" => {}
            "call_expression" if self.quoting_macros.contains(&self.source.field(node, "function")) => {}
            // `&a[n]` is a proper way to name the end.
            "pointer_expression" if self.source.field(node, "operator") == "&" => {
                children(node).into_iter().for_each(|operand| self.expressions(operand));
            }
            "subscript_expression" if self.level >= ProbeLevel::Indexes => {
                if self.check_index(node).is_none() {
                    self.expressions(node);
                }
            }
            _ => self.expressions(node),
        }
    }

    fn declaration(&mut self, node: Node<'a>, may_guard: bool) {
        // The first value of a static variable must be a constant.
        if !has_word(self.source, node, &["static"]) {
            self.expression_in(node, "declarator");
        }
        let scope = node.end_byte()..node.parent().unwrap_or(node).end_byte();
        let is_jumped_into = self.jumps.iter().any(|(from, to)| !scope.contains(from) && scope.contains(to));
        if !may_guard || is_jumped_into {
            return;
        }
        for (name, shape) in self.variables(node) {
            let guard = self.guard(name, &shape);
            self.probing.rewrite.after(node, guard);
        }
    }

    fn leave(&mut self, node: Node<'a>) {
        let line = first_line(node);
        match children(node).pop() {
            Some(value) if self.has_result => {
                self.probing.rewrite.before(value, " tb_result = (");
                self.expression(value);
                self.probing.rewrite.after(value, format!("), tb_returning({line}), tb_result"));
            }
            _ => {
                self.probing.rewrite.before(node, format!(" tb_leaving({line}); "));
                self.expressions(node);
            }
        }
    }
}

fn jumps_in(source: &Parsed, body: Node) -> Vec<(usize, usize)> {
    let with_label = |kind| descendants(body).filter(move |node| node.kind() == kind);
    let labels: BTreeMap<&str, usize> =
        with_label("labeled_statement").map(|node| (source.field(node, "label"), node.start_byte())).collect();
    let jump = |goto: Node| Some((goto.start_byte(), *labels.get(source.field(goto, "label"))?));
    with_label("goto_statement").filter_map(jump).collect()
}
