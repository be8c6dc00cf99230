//! The wrong way out of a loop or a call, a way out that is missing, and a loop that has none.

use crate::check::code::{Code, result_type};
use crate::check::edits::guarding::early_returns;
use crate::check::edits::placing::{after, before, deleted, instead, stands_alone};
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub const RULES: &[Rule] = &[END_THE_CASE, OTHER_JUMP, GO_ON, STEP_THE_COUNTER];

/// A case is dealt with, and the code below it still runs.
const END_THE_CASE: Rule = Rule {
    name: "end-the-case",
    tier: Tier::Classic,
    mistake: "missing-return",
    example: "if total == target:\n    «found.append(total) → found.append(total)\n    return»\nsearch(1, 1)",
    propose: end_the_case,
};

fn end_the_case(code: &Code, node: Node, edits: &mut Edits) {
    let is_in_branch = node.statements_around().next().is_some_and(|around| around.is(Construct::If));
    let ends_block = node.later().is_empty();
    if !node.is_statement() || node.is_jump() || !(ends_block || node.is_loop()) {
        return;
    }
    let ends_a_test = node.function().is_some_and(|it| result_type(it) == Type::BOOL && it.body().pop() == Some(node));
    let is_likely = is_in_branch || ends_a_test;
    for jump in jumps_at(code, node) {
        let edit = edits.add([after(node, &jump)], node).at_end_of(node).needing(jump);
        edit.less_likely_if(!is_likely).less_likely_if(!is_likely && !node.is_loop());
    }
}

fn jumps_at(code: &Code, statement: Node) -> Vec<String> {
    let mut jumps = statement.function().map(|function| early_returns(code, function)).unwrap_or_default();
    if statement.loop_around().is_some() {
        jumps.extend([code.write.statement("continue"), code.write.statement("break")]);
    }
    jumps
}

/// `break` for `continue`, and the like.
const OTHER_JUMP: Rule = Rule {
    name: "other-jump",
    tier: Tier::Classic,
    mistake: "wrong-jump",
    example: "for x in nums:\n    if x > target:\n        «break → continue»",
    propose: other_jump,
};

fn other_jump(code: &Code, node: Node, edits: &mut Edits) {
    if node.is_jump() {
        for jump in jumps_at(code, node) {
            edits.add([instead(node, &jump)], node).about(node).needing(jump);
        }
    }
}

/// There is more to find after an answer, or after this choice.
const GO_ON: Rule = Rule {
    name: "go-on",
    tier: Tier::Classic,
    mistake: "stops-too-soon",
    example: "if total > 1:\n    «found.append(total)\n    return → found.append(total)»",
    propose: go_on,
};

fn go_on(_: &Code, node: Node, edits: &mut Edits) {
    if node.is_jump() && !stands_alone(node) {
        edits.add([deleted(node)], node).about(node);
    }
}

/// A `while` loop whose counter stands still, always or when it skips a turn.
const STEP_THE_COUNTER: Rule = Rule {
    name: "step-the-counter",
    tier: Tier::Classic,
    mistake: "loop-stands-still",
    example: "while start < target:\n    «print(start) → print(start)\n    start += 1»",
    propose: step_the_counter,
};

fn step_the_counter(code: &Code, node: Node, edits: &mut Edits) {
    let Some(looping) = node.loop_around().filter(|it| it.is(Construct::While) && node.is_statement()) else { return };
    let tested = looping.test().into_iter().flat_map(Node::within).filter_map(|name| code.variable(name));
    for counter in tested.filter(|it| it.ty == Type::INT) {
        for sign in ['+', '-'] {
            let step = code.write.statement(code.idioms.spell.step(&counter.name, sign));
            let splice = if node.is_jump() { before(node, &step) } else { after(node, &step) };
            let ends_turn = node.is_jump() || looping.body().last() == Some(&node);
            edits.add([splice], node).at_end_of(node).about(counter).needing(step).less_likely_if(!ends_turn);
        }
    }
}
