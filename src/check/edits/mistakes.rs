//! Naming a mistake by the part of the search in which it is made.

use super::usage;
use crate::check::code::Code;
use crate::languages::tree::{Construct, Node, Part};

/// A wrong operator, variable or number teaches one thing in a base case, and another in a loop's bounds.
pub fn narrowed(mistake: &'static str, code: &Code, node: Node) -> &'static str {
    if mistake != "wrong-value" {
        return mistake;
    }
    let itself_and_around = std::iter::once(node).chain(node.ancestors());
    for around in itself_and_around.take_while(|around| !around.is(Construct::Block)) {
        let is_in_body = around.part(Part::Body).is_some_and(|body| body.holds(node));
        if is_in_body {
            break;
        }
        if around != node && code.called(around).is_some_and(|function| code.recurses_in(function)) {
            return "wrong-call";
        }
        if around.is_loop() {
            return "wrong-loop-range";
        }
        if around.is(Construct::If) {
            return if is_base_case(code, around) { "wrong-base-case" } else { "wrong-test" };
        }
    }
    mistake
}

fn is_base_case(code: &Code, branch: Node) -> bool {
    let is_in_search = branch.function().is_some_and(|function| code.recurses_in(function));
    let succeeds = |node: Node| node.returned().is_some_and(|result| result.text() == code.write.truth(true));
    let mut statements = branch.body().into_iter().flat_map(Node::within);
    let ends_well = statements.any(|node| usage::saves(code, node) || succeeds(node));
    is_in_search && ends_well && branch.loop_around().is_none() && !code.recurses_in(branch)
}

/// Whether this mistake is code that is missing, and could be written in several places.
pub fn adds_code(mistake: &str) -> bool {
    adds_a_test(mistake) || matches!(mistake, "missing-undo" | "choice-not-made" | "missing-branch")
}

/// Whether an edit for this mistake can only make a search find less.
pub fn adds_a_test(mistake: &str) -> bool {
    matches!(
        mistake,
        "no-start-index"
            | "missing-test"
            | "missing-stop"
            | "saved-too-soon"
            | "duplicates-not-skipped"
            | "off-the-edge"
    )
}

/// Whether an edit for this mistake changes which way some test goes.
pub fn changes_a_test(mistake: &str) -> bool {
    matches!(mistake, "wrong-test" | "wrong-base-case" | "skips-too-much" | "needless-test" | "compared-by-identity")
}

pub fn changes_parameters(mistake: &str) -> bool {
    matches!(mistake, "passed-by-value" | "shared-state" | "no-start-index")
}

pub fn only_widens_numbers(mistake: &str) -> bool {
    mistake == "number-overflows"
}

pub fn only_stops_repeats(mistake: &str) -> bool {
    matches!(mistake, "no-start-index" | "duplicates-not-skipped")
}
