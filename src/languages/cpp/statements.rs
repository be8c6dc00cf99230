//! Giving each line of a C++ function its step.

use tree_sitter::Node;

use super::declarations::{has_word, layer};
use super::probes::CppProber;
use crate::languages::nodes::{child_of_kind, children, fields, first_line};
use crate::languages::probe_level::ProbeLevel;

impl<'a> CppProber<'a> {
    pub(super) fn block(&mut self, block: Node<'a>) {
        let mut follows_a_macro = false;
        // A `case`, a label and an `#if` count as blocks, and have a part that is no statement.
        let labels: Vec<Node> =
            ["value", "label", "name", "condition"].iter().flat_map(|it| fields(block, it)).collect();
        for statement in children(block).into_iter().filter(|child| !labels.contains(child)) {
            // `rep(i, 0, n) f(i);` parses as two statements, and nothing may come between them.
            let is_broken = is_broken(statement);
            if is_broken || follows_a_macro {
                if !follows_a_macro && !statement.is_error() {
                    self.step_before(statement, "step");
                }
                self.has_gaps = true;
                self.blocks_within(statement);
            } else {
                // A jump may not pass over a guard.
                let may_guard = !matches!(block.kind(), "case_statement" | "labeled_statement");
                self.statement(statement, may_guard);
            }
            follows_a_macro = is_broken;
        }
    }

    fn blocks_within(&mut self, node: Node<'a>) {
        match node.kind() {
            "compound_statement" => self.block(node),
            "lambda_expression" => self.expression(node),
            _ => children(node).into_iter().for_each(|child| self.blocks_within(child)),
        }
    }

    fn statement(&mut self, node: Node<'a>, may_guard: bool) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "compound_statement" | "case_statement" | "labeled_statement" => self.block(node),
            "preproc_if" | "preproc_ifdef" | "preproc_else" | "preproc_elif" => self.block(node),
            "declaration" => {
                self.step_before(node, "step");
                self.declaration(node, may_guard);
            }
            "if_statement" => {
                self.step_before(node, "step");
                self.expression_in(node, "condition");
                self.branch(field("consequence"), "");
                self.branch(field("alternative").and_then(|clause| children(clause).pop()), "");
            }
            "for_statement" => self.for_loop(node),
            "for_range_loop" => {
                self.step_before(node, "loop");
                self.expression_in(node, "right");
                let guards = field("declarator").map(|declarator| self.guards(declarator)).unwrap_or_default();
                self.branch(field("body"), &format!("tb_probe::turn({});{guards}", first_line(node)));
            }
            "while_statement" => {
                let lead = self.test(node, field("condition").and_then(|clause| clause.child_by_field_name("value")));
                self.branch(field("body"), &lead);
            }
            "do_statement" => {
                self.branch(field("body"), "");
                self.test(node, field("condition").and_then(|parentheses| children(parentheses).pop()));
            }
            "return_statement" => self.leave(node),
            "try_statement" => self.expressions(node),
            kind if kind.ends_with("_statement") && self.source.text_of(node) != ";" => {
                self.step_before(node, "step");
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

    fn step_before(&mut self, statement: Node, probe: &str) {
        let line = first_line(statement);
        if self.line != line {
            self.line = line;
            self.rewrite.before(statement, format!(" tb_probe::{probe}({line}); "));
        }
    }

    /// The body of an `if` or a loop, in braces of its own, after `lead`.
    fn branch(&mut self, body: Option<Node<'a>>, lead: &str) {
        let Some(body) = body else { return };
        self.rewrite.before(body, format!("{{ {lead}"));
        self.statement(body, true);
        self.rewrite.after(body, " }");
    }

    fn declaration(&mut self, node: Node<'a>, may_guard: bool) {
        if has_word(self.source, node, &["constexpr", "extern"]) {
            return;
        }
        self.expression_in(node, "type");
        let mut guards = String::new();
        for declarator in fields(node, "declarator") {
            if !self.probe_named_lambda(declarator) {
                self.expression(declarator);
            }
            // `vector<int> a(n);` parses as a function's declaration, but only `a()` is one.
            let is_function =
                layer(declarator, "function_declarator").is_some_and(|it| self.source.field(it, "parameters") == "()");
            let may_be_jumped = self.function.has_goto && declarator.kind() != "init_declarator";
            let guard = self.guards(declarator);
            if may_guard && !is_function && !may_be_jumped {
                guards += &guard;
            }
        }
        self.rewrite.after(node, guards);
    }

    /// `for (int i = 0; test; i++)` becomes `{ int i = 0; guard; for (; test; step, i++) }`.
    fn for_loop(&mut self, node: Node<'a>) {
        self.step_before(node, "step");
        let start = node.child_by_field_name("initializer");
        let declared = start.filter(|start| start.kind() == "declaration");
        if let Some(declaration) = declared {
            self.rewrite.replace(node.start_byte()..declaration.start_byte(), "{ ");
            self.declaration(declaration, true);
            self.rewrite.after(declaration, " for (;");
        } else if let Some(start) = start {
            self.expression(start);
        }
        self.expression_in(node, "condition");
        let step = format!("tb_probe::step({})", first_line(node));
        if let Some(update) = node.child_by_field_name("update") {
            self.rewrite.before(update, step + ", ");
            self.expression(update);
        } else if let Some(end) = child_of_kind(node, ")") {
            self.rewrite.before(end, step);
        }
        self.branch(node.child_by_field_name("body"), "");
        if declared.is_some() {
            self.rewrite.after(node, " }");
        }
    }

    /// Puts a step before a loop's test. One that declares a variable has no room, so the step must lead the body.
    fn test(&mut self, statement: Node<'a>, test: Option<Node<'a>>) -> String {
        self.line = first_line(test.unwrap_or(statement));
        let step = format!("tb_probe::step({})", self.line);
        match test.filter(|test| test.kind() != "declaration") {
            Some(test) => {
                self.rewrite.before(test, step + ", ");
                self.expression(test);
                String::new()
            }
            None => step + ";",
        }
    }

    fn leave(&mut self, node: Node<'a>) {
        self.step_before(node, "step");
        let function = self.function;
        let leaving = format!(" tb_probe::leaving({})", first_line(node));
        let can_show = |value: &Node| match value.kind() {
            _ if self.level < ProbeLevel::Variables || !function.shows_value => false,
            "initializer_list" => !["", "auto"].contains(&function.return_type),
            // These stop being null pointers once they have been passed on.
            "null" => self.source.text_of(*value) == "nullptr",
            _ => !(function.returns_pointer && self.source.text_of(*value) == "0"),
        };
        let Some(value) = children(node).pop().filter(can_show) else {
            self.rewrite.before(node, leaving + "; ");
            return self.expressions(node);
        };
        let typed = if value.kind() == "initializer_list" {
            format!("tb_probe::Same<{}>", function.return_type)
        } else {
            String::new()
        };
        self.rewrite.before(value, format!("{leaving}, ({typed}"));
        self.expression(value);
        self.rewrite.after(value, ")");
    }
}

/// Whether it failed to parse, other than inside a block of its own.
fn is_broken(node: Node) -> bool {
    let is_inside = |child: &Node| child.kind() != "compound_statement";
    node.is_error()
        || node.is_missing()
        || node.kind() == "function_definition"
        || (node.has_error() && is_inside(&node) && node.children(&mut node.walk()).filter(is_inside).any(is_broken))
}
