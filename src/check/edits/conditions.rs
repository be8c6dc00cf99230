//! A test that is the wrong way round, has a part too many, lacks a part, or is missing altogether.

use tree_sitter::Node;

use super::placing::neighbours;
use super::{Edits, Fault, Splice};
use crate::check::code::{Code, Construct, Constructs, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::children;

impl<'a> Edits<'_, 'a> {
    pub(super) fn conditions(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            if let Some([left, sign, right]) = node.sides().filter(|_| code.is_logical(node)) {
                self.replace(node, code.text(left), 30);
                self.replace(node, code.text(right), 30);
                // The bounds must be tested before the cell is read.
                self.replace(node, [right, sign, left].map(|it| code.text(it)).join(" "), 33);
                if node.parent().is_some_and(|it| code.is_logical(it)) {
                    self.replace(node, format!("({})", code.text(node)), 33);
                }
            }
            let is_operand = node.parent().is_some_and(|it| code.is_logical(it) || it.test() == Some(node));
            let is_tested = is_operand || node.parent().and_then(|it| it.parent()?.test()) == Some(node);
            if node.is(Construct::Unary) && code.sort_of(node) == Sort::Bool {
                self.replace(node, children(node).first().map_or("", |&it| code.text(it)), 22);
            } else if is_tested && !node.is(Construct::Bool) {
                self.replace(node, code.not(code.text(node)), 32);
            }
        }
    }

    pub(super) fn missing_guards(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            match (node.test(), node.construct()) {
                (Some(test), _) if !test.is(Construct::Bool) => self.longer_test(test, node.body()),
                (_, Construct::Return) => {
                    let value =
                        node.named_child(0).filter(|&it| code.sort_of(it) == Sort::Bool && !it.is(Construct::Bool));
                    value.into_iter().for_each(|test| self.longer_test(test, Vec::new()));
                }
                _ => {}
            }
            if let Some(otherwise) =
                node.child(0).filter(|_| node.kind() == "else_clause" && code.syntax == Syntax::Python)
            {
                for guard in code.guards_at(node) {
                    self.add(
                        [Splice::of(otherwise, format!("elif {}", guard.opposite))],
                        node,
                        guard.cost + 6,
                        Fault::Lenient,
                    );
                }
            }
            if node.is_loop() {
                self.new_guard(node, &[code.statement("continue")]);
            } else if node.is(Construct::Function) {
                self.new_guard(node, &code.returns(node));
            }
        }
        // An answer is saved without asking whether it is one, or a branch is taken without asking whether it may be.
        let branches = |it: Node<'a>| code.recurses_in(it) && !it.ancestors().any(Node::is_loop);
        for statement in code.all(Construct::Simple).filter(|&it| code.saves(it) || branches(it)) {
            for guard in code.guards_at(statement) {
                let guarded = code.if_then(&guard.opposite, code.text(statement));
                self.add([code.instead(statement, &guarded)], statement, guard.cost + 3, Fault::Unguarded);
            }
        }
    }

    fn longer_test(&mut self, test: Node<'a>, body: Vec<Node<'a>>) {
        let code = self.code;
        let text = self.code.text(test);
        let and = code.and();
        let or = code.or();
        let has_or = test.sides().is_some_and(|[_, sign, _]| code.text(sign) == or);
        let bracketed = if has_or { format!("({text})") } else { text.into() };
        let turns_away = body.len() == 1 && body[0].is_jump();
        for guard in code.guards_at(test) {
            let cost = guard.cost + if turns_away { 4 } else { 0 };
            let [with_and, with_or] =
                if turns_away { [Fault::Test, Fault::Lenient] } else { [Fault::Lenient, Fault::Test] };
            let mut add = |text: String, cost, fault| self.add([Splice::of(test, text)], test, cost, fault);
            add(format!("{} {and} {bracketed}", guard.opposite), cost + 1, with_and.clone());
            add(if turns_away { &guard.test } else { &guard.opposite }.clone(), guard.cost + 9, Fault::Test);
            // An item can be read only once its index has been tested.
            if guard.opposite.contains('[') {
                add(format!("{bracketed} {and} {}", guard.opposite), cost, with_and);
                if turns_away {
                    add(format!("{text} {or} {}", guard.test), guard.cost, with_or.clone());
                }
            }
            if turns_away || guard.test.ends_with("== 0") {
                add(format!("{} {or} {text}", guard.test), guard.cost, with_or);
            }
        }
    }

    /// A new `if` at the start of a body, or after the declarations and tests that it starts with.
    fn new_guard(&mut self, owner: Node<'a>, jumps: &[String]) {
        let code = self.code;
        let body: Vec<Node> = owner.body().into_iter().filter(|&it| it.is_statement() && !code.is_remark(it)).collect();
        let prepares = |it: &&Node<'a>| code.declares(**it) || (it.is(Construct::If) && !code.recurses_in(**it));
        let mut places =
            Vec::from_iter(body.iter().find(|it| !prepares(it)).or(body.last()).into_iter().chain(body.first()));
        places.dedup();
        // The entry's guards are about its input, and stand first.
        if owner == code.entry {
            places.reverse();
        }
        for (rank, &place) in places.into_iter().enumerate() {
            for (guard, jump) in
                code.guards_at(place).iter().flat_map(|guard| jumps.iter().map(move |jump| (guard, jump)))
            {
                let cost = guard.cost + 2 + rank as u32 + if jump.contains(code.truth(true)) { 25 } else { 0 };
                let cost = if owner == code.entry { cost - 6 } else { cost };
                self.add([code.before(place, &code.if_then(&guard.test, jump))], place, cost, Fault::Unguarded);
            }
        }
    }
}

impl<'a> Code<'a> {
    fn is_logical(&self, node: Node<'a>) -> bool {
        node.sides().is_some_and(|[_, sign, _]| matches!(self.text(sign), "and" | "or" | "&&" | "||"))
    }

    /// A docstring, or a line such as `nonlocal count`.
    pub(super) fn is_remark(&self, statement: Node<'a>) -> bool {
        let is_text =
            statement.is(Construct::Simple) && statement.named_child(0).is_some_and(|it| it.is(Construct::Text));
        is_text || matches!(statement.kind(), "nonlocal_statement" | "global_statement")
    }

    pub(super) fn declares(&self, statement: Node<'a>) -> bool {
        self.declared
            .iter()
            .any(|it| it.node == statement || (it.node.parent() == Some(statement) && statement.is(Construct::Simple)))
    }

    /// It adds to a list, and is not a choice that the search goes on from.
    fn saves(&self, statement: Node<'a>) -> bool {
        let adds =
            statement.named_child(0).is_some_and(|call| super::reversals::ADDING.contains(&self.called_name(call)));
        let is_choice = neighbours(statement).1.iter().any(|&it| !it.is_loop() && self.recurses_in(it));
        adds && !is_choice
    }
}
