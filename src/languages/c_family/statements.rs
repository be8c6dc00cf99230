//! Giving each line of a C or C++ function its step.

use tree_sitter::Node;

use crate::languages::nodes::{child_of_kind, children, fields, first_line};
use crate::languages::rewrite::Rewrite;

/// A text while it gets its probes.
pub struct Probing<'a> {
    pub rewrite: Rewrite<'a>,
    /// The last line that was given a step. A line has one, however many statements it holds.
    pub line: usize,
    /// Some statement could not be parsed, and has no probes.
    pub has_gaps: bool,
}

pub struct Probed {
    pub text: String,
    /// Some part of it had to go without probes.
    pub has_gaps: bool,
}

impl<'a> Probing<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rewrite: Rewrite::new(text), line: 0, has_gaps: false }
    }

    pub fn finish(self) -> Probed {
        Probed { text: self.rewrite.finish(), has_gaps: self.has_gaps }
    }
}

/// Each language says how it probes an expression, a declaration and a `return`. The rest is the same.
pub trait StatementProber<'a> {
    /// The function that takes a line's number, and makes a step.
    const STEP: &'static str;

    fn probing(&mut self) -> &mut Probing<'a>;
    fn expression(&mut self, node: Node<'a>);
    /// A guard is what watches a variable. A jump may not pass over one.
    fn declaration(&mut self, node: Node<'a>, may_guard: bool);
    fn leave(&mut self, node: Node<'a>);

    /// Probes a statement that only this language has, and says whether this is one.
    fn own_statement(&mut self, _node: Node<'a>) -> bool {
        false
    }

    fn expressions(&mut self, parent: Node<'a>) {
        for child in children(parent) {
            self.expression(child);
        }
    }

    fn expression_in(&mut self, statement: Node<'a>, field: &str) {
        for expression in fields(statement, field) {
            self.expression(expression);
        }
    }

    fn block(&mut self, block: Node<'a>) {
        let mut follows_a_macro = false;
        // A `case`, a label and an `#if` count as blocks, and have a part that is no statement.
        let labels: Vec<Node> =
            ["value", "label", "name", "condition"].iter().flat_map(|it| fields(block, it)).collect();
        for statement in children(block).into_iter().filter(|child| !labels.contains(child)) {
            // `rep(i, 0, n) f(i);` parses as two statements, and nothing may come between them.
            let is_broken = is_broken(statement);
            if is_broken || follows_a_macro {
                if !follows_a_macro && !statement.is_error() {
                    self.step_before(statement, Self::STEP);
                }
                self.probing().has_gaps = true;
                self.blocks_within(statement);
            } else {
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
        if self.own_statement(node) {
            return;
        }
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "compound_statement" | "case_statement" | "labeled_statement" => self.block(node),
            "preproc_if" | "preproc_ifdef" | "preproc_else" | "preproc_elif" => self.block(node),
            "declaration" => {
                self.step_before(node, Self::STEP);
                self.declaration(node, may_guard);
            }
            "if_statement" => {
                self.step_before(node, Self::STEP);
                self.expression_in(node, "condition");
                self.branch(field("consequence"), "");
                self.branch(field("alternative").and_then(|clause| children(clause).pop()), "");
            }
            "for_statement" => self.for_loop(node),
            "while_statement" => {
                let lead = self.test(node);
                self.branch(field("body"), &lead);
            }
            "do_statement" => {
                self.branch(field("body"), "");
                self.test(node);
            }
            "return_statement" => {
                self.step_before(node, Self::STEP);
                self.leave(node);
            }
            kind if kind.ends_with("_statement") && node.byte_range().len() > ";".len() => {
                self.step_before(node, Self::STEP);
                self.expressions(node);
            }
            _ => self.expression(node),
        }
    }

    fn step_before(&mut self, statement: Node, probe: &str) {
        let line = first_line(statement);
        let probing = self.probing();
        if probing.line != line {
            probing.line = line;
            probing.rewrite.before(statement, format!(" {probe}({line}); "));
        }
    }

    /// The body of an `if` or a loop, in braces of its own, after `lead`.
    fn branch(&mut self, body: Option<Node<'a>>, lead: &str) {
        let Some(body) = body else { return };
        self.probing().rewrite.before(body, format!("{{ {lead}"));
        self.statement(body, true);
        self.probing().rewrite.after(body, " }");
    }

    /// `for (int i = 0; test; i++)` becomes `{ int i = 0; guard; for (; test; step, i++) }`.
    fn for_loop(&mut self, node: Node<'a>) {
        self.step_before(node, Self::STEP);
        let start = node.child_by_field_name("initializer");
        let declared = start.filter(|start| start.kind() == "declaration");
        if let Some(declaration) = declared {
            self.probing().rewrite.replace(node.start_byte()..declaration.start_byte(), "{ ");
            self.declaration(declaration, true);
            self.probing().rewrite.after(declaration, " for (;");
        } else if let Some(start) = start {
            self.expression(start);
        }
        self.expression_in(node, "condition");
        let step = format!("{}({})", Self::STEP, first_line(node));
        if let Some(update) = node.child_by_field_name("update") {
            self.probing().rewrite.before(update, step + ", ");
            self.expression(update);
        } else if let Some(end) = child_of_kind(node, ")") {
            self.probing().rewrite.before(end, step);
        }
        self.branch(node.child_by_field_name("body"), "");
        if declared.is_some() {
            self.probing().rewrite.after(node, " }");
        }
    }

    /// Puts a step before a loop's test. One that declares a variable has no room, so the step must lead the body.
    fn test(&mut self, looping: Node<'a>) -> String {
        let test = looping.child_by_field_name("condition").and_then(|brackets| children(brackets).pop());
        let line = first_line(test.unwrap_or(looping));
        self.probing().line = line;
        let step = format!("{}({line})", Self::STEP);
        match test {
            Some(test) if test.kind() != "declaration" => {
                self.probing().rewrite.before(test, step + ", ");
                self.expression(test);
                String::new()
            }
            _ => step + ";",
        }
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
