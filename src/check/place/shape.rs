//! Whether code has the shape of a search: some means to try a second choice.

use super::evidence::Evidence;
use crate::check::code::Code;
use crate::check::recording::Step;
use crate::languages::tree::{Construct, Node, Part};

/// What people call a table of partial results, and a list of the states that wait for their turn.
const TABLES: [&str; 3] = ["dp", "memo", "table"];
const WAITING_LISTS: [&str; 2] = ["stack", "queue"];
/// Functions of a library that list every arrangement or selection.
const ENUMERATORS: [&str; 4] = ["permutations", "combinations", "product", "next_permutation"];

pub fn may_try_every_choice(evidence: &Evidence) -> bool {
    let code = evidence.code;
    let calls: Vec<Node> = code.searches().flat_map(|search| code.recursive_calls(search)).collect();
    match calls[..] {
        // Two functions may call each other.
        [] => evidence.steps.iter().any(Step::is_recursive) || enumerates_by_loops(code),
        [only] if !is_repeated(only) => false,
        _ => !calls.into_iter().all(is_last_act) && !keeps_each_part_found(code),
    }
}

fn is_repeated(call: Node) -> bool {
    let repeats_it = |around: Node| {
        let is_in_loop = around.is_loop() && around.part(Part::Body).is_some_and(|body| body.holds(call));
        is_in_loop || around.children().iter().any(|it| it.is(Construct::Generator) && !it.holds(call))
    };
    call.ancestors().take_while(|around| !around.is(Construct::Function)).any(repeats_it)
}

/// Whether its function, or at least its loop, ends with this call, whatever the call gives.
fn is_last_act(call: Node) -> bool {
    let is_followed_by_jump = |statement: Node| {
        statement.later().first().is_some_and(|next| next.is(Construct::Return) || next.is(Construct::Break))
    };
    call.is_in(Construct::Return) || call.parent().is_some_and(|it| it.is(Construct::Simple) && is_followed_by_jump(it))
}

/// A loop searches for one part of the answer after another, and gives up at the first that cannot be found.
fn keeps_each_part_found(code: &Code) -> bool {
    let gives_up = |line: &Node| line.returned().is_some_and(|result| result.text() == code.write.truth(false));
    let is_tested_for_failure = |call: Node| {
        let branch = call.parent().filter(|not| not.is(Construct::Unary)).and_then(Node::tested_by);
        branch.is_some_and(|branch| branch.body().iter().any(gives_up))
    };
    let mut calls = code.searches().flat_map(|search| code.calls_of(search));
    calls.any(|call| !code.recurses_in(call) && is_repeated(call) && is_tested_for_failure(call))
}

/// By counting through bit masks, filling a table, or keeping its own stack.
fn enumerates_by_loops(code: &Code) -> bool {
    let is_power_of_two =
        |node: &Node| matches!(node.operation(), Some((base, "<<" | "**", _)) if base.is(Construct::Number));
    let has_one_of = |names: &[&str]| names.iter().any(|name| code.named(name).next().is_some());
    // On a grid, a queue floods the squares, and follows no one path.
    let is_on_grid = code.nodes.iter().any(|node| node.cell().is_some());
    code.nodes.iter().any(|node| is_power_of_two(node) || node.calls_one_of(&ENUMERATORS))
        || has_one_of(&TABLES)
        || (has_one_of(&WAITING_LISTS) && !is_on_grid)
}
