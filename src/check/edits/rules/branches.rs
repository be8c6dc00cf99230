//! A way on that the search never tries.

use crate::check::code::Code;
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::placing::after;
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::function_nodes;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};

const DIRECTIONS: usize = 4;

pub const RULES: &[Rule] = &[ALSO_DO_WITHOUT, ALSO_STEP_BACK, TURN_THE_REPEATED_STEP];

/// A search that takes each item, and never tries doing without it.
const ALSO_DO_WITHOUT: Rule = Rule {
    name: "also-do-without",
    tier: Tier::Common,
    mistake: "missing-branch",
    example: "«search(start + 1, total + nums[start]) → search(start + 1, total + nums[start])
search(start + 1, total)»",
    propose: also_do_without,
};

fn also_do_without(code: &Code, node: Node, edits: &mut Edits) {
    let Some(take) = node.action().filter(|&call| code.recurses_in(call)) else { return };
    let last = node.function().and_then(|function| function.body().pop());
    let Some(last) = last.filter(|last| !last.is_loop() && !last.is_jump()) else { return };
    let mut without_gains = Vec::new();
    for argument in take.arguments() {
        if let Some((old, ..)) = argument.operation().filter(|(.., gain)| gain.text() != "1") {
            without_gains.push(Splice::of(argument, old));
        }
    }
    let skip = spliced(&without_gains, node.file_text(), node.range());
    edits.add([after(last, &skip)], last).at_end_of(last).needing(skip);
}

/// A search of a grid that never steps one of the four ways.
const ALSO_STEP_BACK: Rule = Rule {
    name: "also-step-back",
    tier: Tier::Common,
    mistake: "missing-branch",
    example: "return «search(start + 1, total) → search(start + 1, total) or search(start - 1, total)»",
    propose: also_step_back,
};

fn also_step_back(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Call) || !code.recurses_in(node) {
        return;
    }
    for opposite in opposite_steps(node) {
        let splice = match node.parent().filter(|parent| parent.is(Construct::Simple)) {
            Some(statement) => after(statement, &code.write.statement(&opposite)),
            None => Splice::of(node, code.write.or(node.text(), &opposite)),
        };
        edits.add([splice], node).needing(opposite);
    }
}

/// The call as it would be with one of its steps of 1 taken the other way.
fn opposite_steps(call: Node) -> Vec<String> {
    let mut opposites = Vec::new();
    for argument in call.arguments() {
        let back = match argument.operation() {
            Some((place, "+", step)) if step.text() == "1" => format!("{place} - 1"),
            Some((place, "-", step)) if step.text() == "1" => format!("{place} + 1"),
            _ => continue,
        };
        opposites.push(spliced(&[Splice::of(argument, back)], call.file_text(), call.range()));
    }
    opposites
}

/// Of the four steps on a grid, one was copied and not changed.
const TURN_THE_REPEATED_STEP: Rule = Rule {
    name: "turn-the-repeated-step",
    tier: Tier::Law,
    mistake: "wrong-call",
    example: "search(start + 1, total)
search(start - 1, total)
search(start, total + 1)
search(start, total «+ → -» 1)",
    propose: turn_the_repeated_step,
};

fn turn_the_repeated_step(code: &Code, node: Node, edits: &mut Edits) {
    let is_search = |call: &Node| code.called(*call).is_some_and(|called| Some(called) == call.function());
    if !node.is(Construct::Call) || !is_search(&node) {
        return;
    }
    let steps: Vec<Node> = function_nodes(node).filter(|it| it.is(Construct::Call)).filter(is_search).collect();
    let is_repeated = steps.iter().any(|step| step.start() < node.start() && step.text() == node.text());
    if steps.len() != DIRECTIONS || !is_repeated {
        return;
    }
    for opposite in opposite_steps(node) {
        if steps.iter().all(|step| step.text() != opposite) {
            edits.replace(node, opposite);
        }
    }
}
