//! Giving each line of JavaScript its step.

use tree_sitter::Node;

use super::probes::{JavaScriptProber, is_directive};
use super::syntax::{bound_names, is_function};
use crate::languages::nodes::{child_of_kind, children, fields, first_line, last_line};

impl<'a> JavaScriptProber<'a> {
    /// Probes the statements of a file, a body or a `case`.
    pub(super) fn statements(&mut self, parent: Node<'a>) {
        let label = parent.child_by_field_name("value");
        for statement in children(parent) {
            let is_left_out = self.left_out.contains(&statement.byte_range());
            if Some(statement) != label && !is_directive(statement) && !is_left_out {
                self.statement(statement, statement);
            }
        }
    }

    /// The variables that are declared meanwhile belong to a block of their own.
    fn in_block(&mut self, probe: impl FnOnce(&mut Self)) {
        self.place.blocks += 1;
        probe(self);
        self.place.blocks -= 1;
    }

    /// `labelled` is the statement with its labels, between which and a loop nothing may come.
    fn statement(&mut self, node: Node<'a>, labelled: Node<'a>) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "statement_block" => self.in_block(|prober| prober.statements(node)),
            "labeled_statement" => fields(node, "body").into_iter().for_each(|inner| self.statement(inner, labelled)),
            "lexical_declaration" | "variable_declaration" => {
                if !self.defines_a_function(node) {
                    self.step_before(labelled, node);
                }
                self.declaration(node);
            }
            "if_statement" => {
                self.step_before(labelled, node);
                self.expression_in(node, "condition");
                self.branch(field("consequence"), "");
                self.branch(field("alternative").and_then(|clause| children(clause).pop()), "");
            }
            "for_statement" => {
                self.step_before(labelled, node);
                self.in_block(|prober| prober.for_loop(node));
            }
            "for_in_statement" => {
                self.step_before(labelled, node);
                self.expression_in(node, "right");
                self.in_block(|prober| prober.loop_over_items(node));
            }
            "while_statement" => {
                self.test(node);
                self.branch(field("body"), "");
            }
            "do_statement" => {
                self.branch(field("body"), "");
                self.test(node);
            }
            "switch_statement" => {
                self.step_before(labelled, node);
                self.expression_in(node, "value");
                let cases = field("body").map(children).unwrap_or_default();
                self.in_block(|prober| cases.into_iter().for_each(|case| prober.statements(case)));
            }
            "try_statement" => {
                for part in children(node) {
                    // A `catch` or a `finally` has its block inside it.
                    let block = part.child_by_field_name("body").unwrap_or(part);
                    self.statement(block, block);
                }
            }
            "return_statement" => {
                self.step_before(labelled, node);
                self.leave(node);
            }
            "expression_statement" | "break_statement" | "continue_statement" | "throw_statement" => {
                self.step_before(labelled, node);
                self.expressions(node);
            }
            _ => self.expression(node),
        }
    }

    fn expression_in(&mut self, statement: Node<'a>, field: &str) {
        for expression in fields(statement, field) {
            self.expression(expression);
        }
    }

    /// The call that makes a step, for code that stands on these lines.
    pub(super) fn step(&self, probe: &str, first: usize, last: usize) -> String {
        if !self.watches_variables() {
            return format!("tb.{probe}({})", self.frame());
        }
        // What a callback's own method changes is seen only at the callback's lines.
        let mutates =
            self.place.is_in_loop_callback || self.mutating_lines.range(first..=last.max(first)).next().is_some();
        format!("tb.{probe}({}, {first}, {}, {mutates})", self.frame(), self.place.blocks)
    }

    fn step_before(&mut self, labelled: Node, statement: Node) {
        let line = first_line(statement);
        if self.place.line != line {
            self.place.line = line;
            let step = self.step("line", line, last_line_of_head(statement));
            self.rewrite.before(labelled, format!(" {step}; "));
        }
    }

    /// The body of an `if` or a loop, in braces of its own, after `lead`.
    fn branch(&mut self, body: Option<Node<'a>>, lead: &str) {
        let Some(body) = body else { return };
        self.rewrite.before(body, format!("{{ {lead}"));
        self.statement(body, body);
        self.rewrite.after(body, " }");
    }

    /// Like a `function` statement, `const f = () => ...` is no step.
    fn defines_a_function(&self, declaration: Node) -> bool {
        children(declaration).iter().all(|it| it.child_by_field_name("value").is_some_and(is_function))
    }

    /// `let x = 1` becomes `let x = 1, {} = tb.declare(...)`, since an empty pattern declares nothing.
    fn declaration(&mut self, node: Node<'a>) {
        let blocks = if node.kind() == "variable_declaration" { 0 } else { self.place.blocks };
        for declarator in children(node) {
            self.expression_in(declarator, "value");
            let value = self.source.field(declarator, "value");
            let is_module = value.starts_with("require(") && value.matches('(').count() == 1;
            if !is_module && let Some(pattern) = declarator.child_by_field_name("name") {
                for call in self.declarations(pattern, blocks) {
                    self.rewrite.after(declarator, format!(", {{}} = {call}"));
                }
            }
        }
    }

    fn for_loop(&mut self, node: Node<'a>) {
        match node.child_by_field_name("initializer") {
            Some(start) if start.kind().ends_with("_declaration") => self.declaration(start),
            Some(start) => self.expression(start),
            None => {}
        }
        self.expression_in(node, "condition");
        let step = self.step("line", first_line(node), last_line_of_head(node));
        if let Some(increment) = node.child_by_field_name("increment") {
            self.rewrite.before(increment, step + ", ");
            self.expression(increment);
        } else if let Some(end) = child_of_kind(node, ")") {
            self.rewrite.before(end, step);
        }
        self.branch(node.child_by_field_name("body"), "");
    }

    fn loop_over_items(&mut self, node: Node<'a>) {
        let patterns = fields(node, "left");
        let lead = match self.source.field(node, "kind") {
            "" => self.turn(node, &[], 0) + &self.assignments(&patterns),
            "var" => self.turn(node, &patterns, 0),
            _ => self.turn(node, &patterns, self.place.blocks),
        };
        self.branch(node.child_by_field_name("body"), &lead);
    }

    /// The statements that begin each turn of a loop over items. Its variables belong to a block so far in.
    pub(super) fn turn(&self, looping: Node, variables: &[Node], blocks: usize) -> String {
        let mut calls = vec![self.step("turn", first_line(looping), last_line_of_head(looping))];
        calls.extend(variables.iter().flat_map(|&pattern| self.declarations(pattern, blocks)));
        format!(" {}; ", calls.join("; "))
    }

    /// The statements that tell of new values in variables that were declared elsewhere.
    fn assignments(&self, patterns: &[Node]) -> String {
        if !self.watches_variables() {
            return String::new();
        }
        let names = patterns.iter().flat_map(|&pattern| bound_names(self.source, pattern));
        names.map(|name| format!("tb.assign({}, 0, \"{name}\", {name}); ", self.frame())).collect()
    }

    /// Puts a step before the test of a `while`.
    fn test(&mut self, looping: Node<'a>) {
        let Some(test) = looping.child_by_field_name("condition").and_then(|it| children(it).pop()) else { return };
        self.place.line = first_line(test);
        let step = self.step("line", first_line(test), last_line(test));
        self.rewrite.before(test, step + ", ");
        self.expression(test);
    }

    fn leave(&mut self, node: Node<'a>) {
        if self.place.is_in_loop_callback || self.place.functions == 0 {
            return self.expressions(node);
        }
        let leaving = format!(" tb.leave({}, {}", self.frame(), first_line(node));
        match children(node).pop() {
            Some(value) => {
                self.rewrite.before(value, leaving + ", (");
                self.expression(value);
                self.rewrite.after(value, "))");
            }
            None => self.rewrite.insert(node.start_byte() + "return".len(), leaving + ")"),
        }
    }
}

/// Of a statement with a body, the line on which that begins.
fn last_line_of_head(statement: Node) -> usize {
    let body = statement.child_by_field_name("body").or(statement.child_by_field_name("consequence"));
    body.map_or(last_line(statement), first_line)
}
