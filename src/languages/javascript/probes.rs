//! Putting the probes of `assets/probes/javascript/tracer.cjs` into functions and expressions.
//!
//! The frame of the top level is `tb_0`, that of a function in it `tb_1`, and so on inwards.

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use super::mutation::mutating_lines;
use super::syntax::{bound_names, called_name, function_name, is_function, parameters};
use crate::languages::nodes::{child_of_kind, children, first_line, last_line};
use crate::languages::parsed::Parsed;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::rewrite::Rewrite;

/// The methods of an array whose callback is in effect the body of a loop.
const LOOPING_METHODS: [&str; 9] =
    ["forEach", "map", "flatMap", "filter", "some", "every", "find", "findIndex", "reduce"];

pub struct JavaScriptProber<'a> {
    pub(super) source: &'a Parsed,
    pub(super) rewrite: Rewrite<'a>,
    pub(super) level: ProbeLevel,
    pub(super) place: Place<'a>,
    pub(super) mutating_lines: BTreeSet<usize>,
    /// What does not run.
    pub(super) left_out: &'a [Range<usize>],
}

/// Where in the file the prober is.
#[derive(Clone, Default)]
pub struct Place<'a> {
    /// How many functions with a frame are around it.
    pub functions: usize,
    /// How many blocks of the innermost one are.
    pub blocks: usize,
    /// The last line that was given a step. A line has one, however many statements it holds.
    pub line: usize,
    /// It is in a callback that counts as a loop's body, so a `return` does not end the frame.
    pub is_in_loop_callback: bool,
    /// The parameters of the functions around it that have no frame, and are part of their line.
    pub unwatched: Vec<&'a str>,
}

pub fn insert<'a>(source: &'a Parsed, left_out: &'a [Range<usize>], level: ProbeLevel) -> Rewrite<'a> {
    let rewrite = Rewrite::new(&source.text);
    if level <= ProbeLevel::Plain {
        return rewrite;
    }
    let mutating_lines = if level == ProbeLevel::Variables { mutating_lines(source) } else { BTreeSet::new() };
    let mut prober = JavaScriptProber { source, rewrite, level, place: Place::default(), mutating_lines, left_out };
    prober.statements(source.tree.root_node());
    prober.rewrite
}

impl<'a> JavaScriptProber<'a> {
    pub(super) fn frame(&self) -> String {
        format!("tb_{}", self.place.functions)
    }

    pub(super) fn watches_variables(&self) -> bool {
        self.level == ProbeLevel::Variables
    }

    /// The calls that tell of a pattern's variables, which belong to a block so far in.
    pub(super) fn declarations(&self, pattern: Node, blocks: usize) -> Vec<String> {
        if !self.watches_variables() {
            return Vec::new();
        }
        let declare = |name| format!("tb.declare({}, {blocks}, \"{name}\", {name})", self.frame());
        bound_names(self.source, pattern).into_iter().map(declare).collect()
    }

    pub(super) fn expressions(&mut self, parent: Node<'a>) {
        for child in children(parent) {
            self.expression(child);
        }
    }

    pub(super) fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            _ if is_function(node) => self.function(node),
            "assignment_expression" | "augmented_assignment_expression" => self.assignment(node, "left"),
            "update_expression" => self.assignment(node, "argument"),
            "yield_expression" | "await_expression" if self.watches_variables() => self.suspension(node),
            _ => self.expressions(node),
        }
    }

    /// `x = 1` becomes `tb.assign(frame, x = 1, "x", x)`.
    fn assignment(&mut self, node: Node<'a>, target: &str) {
        let mut names = node.child_by_field_name(target).map(|it| bound_names(self.source, it)).unwrap_or_default();
        names.retain(|name| self.watches_variables() && !self.place.unwatched.contains(name));
        self.rewrite.before(node, format!(" tb.assign({}, ", self.frame()).repeat(names.len()));
        self.expressions(node);
        for name in names {
            self.rewrite.after(node, format!(", \"{name}\", {name})"));
        }
    }

    /// `yield x` becomes `tb.resume(frame, yield tb.yield(frame, x))`.
    fn suspension(&mut self, node: Node<'a>) {
        let Some(value) = children(node).pop() else { return };
        let frame = self.frame();
        let probe = match node.kind() {
            "await_expression" => "suspend",
            _ if child_of_kind(node, "*").is_some() => "delegate",
            _ => "yield",
        };
        self.rewrite.before(node, format!(" tb.resume({frame}, "));
        self.rewrite.before(value, format!(" tb.{probe}({frame}, "));
        self.expression(value);
        self.rewrite.after(node, "))");
    }

    fn function(&mut self, function: Node<'a>) {
        let Some(body) = function.child_by_field_name("body") else { return };
        let name = function_name(self.source, function);
        let outer = self.place.clone();
        let is_block = body.kind() == "statement_block";
        if name.is_empty() && !is_block && child_of_kind(function, "async").is_none() {
            let names = parameters(function).into_iter().flat_map(|parameter| bound_names(self.source, parameter));
            self.place.unwatched.extend(names);
            self.expression(body);
        } else if name.is_empty() && self.is_loop_callback(function) {
            self.loop_callback(function, body);
        } else {
            self.place = Place { functions: outer.functions + 1, ..Place::default() };
            let entering = self.entering(function, if name.is_empty() { "callback" } else { name });
            if is_block { self.block_body(body, &entering) } else { self.expression_body(body, &entering) }
        }
        self.place = outer;
    }

    fn is_loop_callback(&self, function: Node) -> bool {
        let call = function.parent().and_then(|arguments| arguments.parent());
        let is_plain = child_of_kind(function, "async").is_none() && child_of_kind(function, "*").is_none();
        is_plain && call.is_some_and(|call| LOOPING_METHODS.contains(&called_name(self.source, call)))
    }

    fn loop_callback(&mut self, function: Node<'a>, body: Node<'a>) {
        self.place.is_in_loop_callback = true;
        self.place.line = first_line(function);
        self.place.blocks += 1;
        let lead = self.turn(function, &parameters(function), self.place.blocks);
        self.rewrite.insert(body.start_byte() + 1, lead);
        self.statements(body);
    }

    fn entering(&self, function: Node, name: &str) -> String {
        if !self.watches_variables() {
            return format!(" const {} = tb.enter();", self.frame());
        }
        let names: Vec<&str> = parameters(function).into_iter().flat_map(|it| bound_names(self.source, it)).collect();
        let line = first_line(function);
        let outer = self.place.functions - 1;
        // In a constructor, `this` may not be touched before `super()`.
        let is_method = function.kind() == "method_definition" && name != "constructor";
        let object = if is_method { ", this" } else { "" };
        let values = names.join(", ");
        format!(" const {} = tb.enter({line}, \"{name}\", tb_{outer}, {names:?}, [{values}]{object});", self.frame())
    }

    fn block_body(&mut self, body: Node<'a>, entering: &str) {
        // "use strict" counts only where it comes first.
        match children(body).into_iter().take_while(|&statement| is_directive(statement)).last() {
            Some(directive) => self.rewrite.after(directive, format!(";{entering}")),
            None => self.rewrite.insert(body.start_byte() + 1, entering),
        }
        self.statements(body);
        if let Some(end) = child_of_kind(body, "}") {
            self.rewrite.before(end, format!("; tb.leave({}, {}); ", self.frame(), last_line(body)));
        }
    }

    fn expression_body(&mut self, body: Node<'a>, entering: &str) {
        let step = self.step("line", first_line(body), last_line(body));
        self.rewrite
            .before(body, format!("{{{entering} {step}; return tb.leave({}, {}, ", self.frame(), first_line(body)));
        self.expression(body);
        self.rewrite.after(body, "); }");
    }
}

pub fn is_directive(statement: Node) -> bool {
    statement.kind() == "expression_statement" && statement.named_child(0).is_some_and(|it| it.kind() == "string")
}
