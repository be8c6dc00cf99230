//! The edits for a language's own traps, which its folder writes as patterns.

use super::edit::Splice;
use super::pattern::{Filling, end_of_match, filled, fits, holes, matching};
use super::rule::Edits;
use super::usage::{is_read, is_value, saves};
use crate::check::code::{Code, is_changed_in, type_of};
use crate::languages::idioms::{Position, Rewrite, Trap};
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub fn propose(trap: &Trap, code: &Code, node: Node, edits: &mut Edits) {
    if !stands_at(trap.position, code, node) {
        return;
    }
    for &(wrong, right) in trap.rewrites {
        let is_any_value = !wrong.contains(['(', '[', ' ']);
        if let Some(filling) = matching(code, wrong, node) {
            if is_any_value && node.is(Construct::Char) {
                continue;
            }
            rewrite(trap, code, node, right, filling, edits);
        } else if is_any_value && type_of(code, node) == Type::ANY && !code.idioms.semantics.checks_types {
            // Its type is not known, so it may be the one that the trap is about.
            let filling = holes(wrong).map(|hole| (hole, node.to_string())).collect();
            let known = edits.found.len();
            rewrite(trap, code, node, right, filling, edits);
            for edit in &mut edits.found[known..] {
                edit.less_likely_if(true);
            }
        }
    }
}

fn stands_at(position: Position, code: &Code, node: Node) -> bool {
    let is_statement = node.is_in(Construct::Simple);
    match position {
        Position::Anywhere => is_value(code, node),
        Position::Value => is_read(code, node) || (node.is(Construct::Assignment) && node.tested_by().is_some()),
        Position::Argument => is_read(code, node) && node.passed_to().is_some(),
        Position::Statement => is_statement && node.function().is_some() && !code.declares(node),
        Position::Returned => node.is_in(Construct::Return),
        Position::Stored => is_statement && stores_a_shared_variable(code, node),
        Position::Saved => node.passed_to().and_then(Node::parent).is_some_and(|statement| saves(code, statement)),
        Position::LoopHead => node.is_loop(),
    }
}

fn stores_a_shared_variable(code: &Code, node: Node) -> bool {
    let Some(function) = node.function() else { return false };
    let stored = node.assignment().and_then(|(.., value)| code.variable(value));
    stored.is_some_and(|it| !it.is_local_to(function) && is_changed_in(code, it, code.nodes[0]))
}

fn rewrite<'p>(trap: &Trap, code: &Code, node: Node, right: &'p str, mut filling: Filling<'p>, edits: &mut Edits) {
    if let Some(open) = holes(right).find(|hole| filling.iter().all(|(name, _)| name != hole)) {
        for variable in code.visible(node).into_iter().filter(|it| fits(open, it.ty)) {
            let mut fuller = filling.clone();
            fuller.push((open, variable.name.clone()));
            rewrite(trap, code, node, right, fuller, edits);
        }
        return;
    }
    // `a + b` with `.strip()` after it must not become `a + b.strip()`.
    if let [(hole, whole)] = &mut filling[..]
        && node.is(Construct::Binary)
        && right.starts_with(&format!("${hole}"))
        && whole == node.text()
    {
        *whole = format!("({whole})");
    }
    let text = filled(right, &filling);
    if trap.position == Position::LoopHead {
        let head = node.start()..end_of_match(node);
        let old_head = &node.file_text()[head.clone()];
        edits.add([Splice { range: head, text: text.clone() }], node).about(old_head).needing(text);
        return;
    }
    let is_sum = text.contains(" - '") || text.contains(" + [");
    let edit = if is_sum { edits.replace_by_sum(node, text) } else { edits.replace(node, text) };
    if let Some(second) = trap.along_with {
        edit.splices.extend(everywhere(code, second, &filling));
        edit.splices.sort_by_key(|splice| splice.range.start);
    }
}

/// The rewrite at each place where its holes hold what they held in the first.
fn everywhere(code: &Code, (wrong, right): Rewrite, first: &Filling) -> Vec<Splice> {
    let mut splices = Vec::new();
    for call in code.all(Construct::Call) {
        if let Some(filling) = matching(code, wrong, call).filter(|it| it.iter().all(|hole| first.contains(hole))) {
            splices.push(Splice::of(call, filled(right, &filling)));
        }
    }
    splices
}
