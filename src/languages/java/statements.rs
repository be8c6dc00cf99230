//! Giving each line of a Java method its step.

use tree_sitter::Node;

use super::probes::{JavaProber, PROBE};
use crate::languages::nodes::{child_of_kind, children, descendants, fields, first_line};
use crate::languages::probe_level::ProbeLevel;

impl<'a> JavaProber<'a> {
    pub(super) fn block(&mut self, block: Node<'a>) {
        self.scoped(|prober| {
            for statement in children(block) {
                prober.statement(statement, statement);
                prober.add_locals_assigned_by(statement);
            }
        });
    }

    /// A variable that was declared without a value can be shown once it has one.
    fn add_locals_assigned_by(&mut self, statement: Node) {
        for name in self.method.unassigned.clone() {
            let is_known = self.method.locals.iter().any(|local| local == name);
            if !is_known && self.assigns(statement, name) {
                self.method.locals.push(name.into());
            }
        }
    }

    /// The variables that are declared meanwhile are forgotten afterwards.
    fn scoped(&mut self, probe: impl FnOnce(&mut Self)) {
        let locals = self.method.locals.len();
        let unassigned = self.method.unassigned.len();
        probe(self);
        self.method.locals.truncate(locals);
        self.method.unassigned.truncate(unassigned);
    }

    /// Whether the variable certainly has a value after this. It errs towards no.
    fn assigns(&self, node: Node, name: &str) -> bool {
        let in_field = |field| node.child_by_field_name(field).is_some_and(|child| self.assigns(child, name));
        match node.kind() {
            "assignment_expression" => self.source.field(node, "left") == name || in_field("right"),
            "expression_statement" | "block" => children(node).into_iter().any(|child| self.assigns(child, name)),
            "if_statement" => in_field("consequence") && in_field("alternative"),
            "for_statement" => fields(node, "init").into_iter().any(|start| self.assigns(start, name)),
            _ => false,
        }
    }

    /// `labelled` is the statement with its labels, between which and a loop nothing may come.
    fn statement(&mut self, node: Node<'a>, labelled: Node<'a>) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "block" => self.block(node),
            "labeled_statement" => children(node).into_iter().skip(1).for_each(|inner| self.statement(inner, labelled)),
            "local_variable_declaration" => {
                self.step_before(labelled, "step");
                self.declaration(node);
            }
            "if_statement" => {
                self.step_before(labelled, "step");
                self.expression_in(node, "condition");
                self.branch(field("consequence"), "");
                self.branch(field("alternative"), "");
            }
            "for_statement" => {
                self.step_before(labelled, "step");
                self.scoped(|prober| prober.for_loop(node));
            }
            "enhanced_for_statement" => {
                self.step_before(labelled, "loop");
                self.expression_in(node, "value");
                self.scoped(|prober| {
                    prober.method.locals.push(prober.source.field(node, "name").into());
                    prober.branch(field("body"), &(prober.probe("turn", node) + ";"));
                });
            }
            "while_statement" | "do_statement" => self.tested_loop(node),
            "return_statement" => self.leave(node, labelled),
            "switch_expression" => {
                self.step_before(labelled, "step");
                for case in field("body").map(children).unwrap_or_default() {
                    self.case(case);
                }
            }
            "try_statement" | "try_with_resources_statement" | "synchronized_statement" => {
                for part in children(node) {
                    // A `catch` or a `finally` has its block inside it.
                    let block = if part.kind() == "block" { Some(part) } else { child_of_kind(part, "block") };
                    if let Some(block) = block {
                        self.block(block);
                    }
                }
            }
            kind if kind.ends_with("_statement") => {
                self.step_before(labelled, "step");
                self.expression(node);
            }
            _ => self.expression(node),
        }
    }

    fn probe(&self, probe: &str, at: Node) -> String {
        format!("{PROBE}.{probe}({}, {})", first_line(at), self.locals())
    }

    fn expression_in(&mut self, statement: Node<'a>, field: &str) {
        for expression in fields(statement, field) {
            self.expression(expression);
        }
    }

    fn step_before(&mut self, statement: Node, probe: &str) {
        if self.method.line != first_line(statement) {
            self.method.line = first_line(statement);
            self.rewrite.before(statement, format!(" {}; ", self.probe(probe, statement)));
        }
    }

    /// The body of an `if` or a loop, in braces of its own, after `lead`.
    fn branch(&mut self, body: Option<Node<'a>>, lead: &str) {
        let Some(body) = body else { return };
        self.rewrite.before(body, format!("{{ {lead}"));
        self.statement(body, body);
        self.rewrite.after(body, " }");
    }

    /// After an arrow, only a block has room for probes.
    fn case(&mut self, case: Node<'a>) {
        match case.kind() {
            "switch_rule" => child_of_kind(case, "block").into_iter().for_each(|block| self.block(block)),
            _ => self.block(case),
        }
    }

    fn declaration(&mut self, node: Node<'a>) {
        for declarator in fields(node, "declarator") {
            self.expression(declarator);
            let name = self.source.field(declarator, "name");
            match declarator.child_by_field_name("value") {
                Some(_) => self.method.locals.push(name.into()),
                None => self.method.unassigned.push(name),
            }
        }
    }

    fn for_loop(&mut self, node: Node<'a>) {
        for start in fields(node, "init").into_iter().filter(|start| start.kind() == "local_variable_declaration") {
            self.declaration(start);
        }
        self.add_locals_assigned_by(node);
        let step = self.probe("step", node);
        if let Some(update) = node.child_by_field_name("update") {
            self.rewrite.before(update, step + ", ");
        } else if let Some(end) = child_of_kind(node, ")") {
            self.rewrite.before(end, step);
        }
        self.branch(node.child_by_field_name("body"), "");
    }

    /// The compiler knows that `while (true)` never ends, so a constant test is left alone and the step leads the body.
    fn tested_loop(&mut self, node: Node<'a>) {
        let body = node.child_by_field_name("body");
        let Some(test) = node.child_by_field_name("condition") else { return };
        let is_constant = descendants(test).all(|part| part.kind() != "identifier");
        let step = self.probe("step", test);
        if node.kind() == "while_statement" {
            self.method.line = first_line(test);
        }
        if is_constant {
            return self.branch(body, &(step + ";"));
        }
        self.rewrite.before(test, format!("({step} && "));
        self.rewrite.after(test, ")");
        self.branch(body, "");
    }

    /// `return value;` becomes `{ Type result = value; probes; return result; }`.
    fn leave(&mut self, node: Node<'a>, labelled: Node<'a>) {
        self.step_before(labelled, "step");
        let leaving = self.probe("leaving", node);
        let return_type = self.method.return_type;
        let shows_value = self.level == ProbeLevel::Variables && !["", "void"].contains(&return_type);
        let shown = if shows_value { children(node).pop() } else { None };
        let Some(value) = shown else {
            self.rewrite.before(labelled, leaving + "; ");
            return self.expression(node);
        };
        let result = self.new_name();
        self.rewrite
            .replace(node.start_byte()..node.start_byte() + "return".len(), format!("{{ {return_type} {result} = "));
        self.expression(value);
        self.rewrite
            .after(node, format!(" {leaving}; if ({PROBE}.on) {PROBE}.returned({result}); return {result}; }}"));
    }
}
