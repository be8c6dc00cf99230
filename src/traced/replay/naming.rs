//! What a call is called in the tree: by the path, by its loop's choice, or by how its arguments differ.

use super::given_tree::value_of_node;
use super::labels::Label;
use super::path::{columns, path};
use super::roles::{Growth, Roles};
use crate::traced::cursor::{Activation, Cursor};
use crate::traced::log::Datum;
use crate::words::{shortened, t};

/// The label of a call for which nothing was chosen, such as the one that leaves an item out.
pub const NO_CHOICE: &str = "·";
/// The label of a call on an empty tree or list.
const NO_NODE: &str = "∅";
/// A longer name is left out of a label where it tells nothing: `n-1`, but `+1` for `total+1`.
const SHORT_NAME: usize = 2;
const LONGEST_RESULT: usize = 10;

/// The label for the call that has just been made, where its caller has placed what it chose.
pub fn by_path(cursor: &Cursor, roles: &Roles, chosen: Option<Datum>, recursion: usize) -> Label {
    let path = path(cursor, roles, recursion);
    let chosen = columns(cursor, roles, recursion.saturating_sub(1)).and_then(|mut columns| columns.pop()).or(chosen);
    let last_slot = match (&path, roles.growth) {
        (Some(path), Growth::Slots { .. }) => path.items().last(),
        _ => None,
    };
    let choice = last_slot.or(chosen.as_ref()).map_or(NO_CHOICE.into(), Datum::plain);
    let node = match &path {
        Some(path) if roles.board_kind.is_none() => written_out(path),
        _ => String::new(),
    };
    Label { node: if node.is_empty() { choice.clone() } else { node }, choice }
}

/// A list of brackets could not be read between brackets and commas.
fn written_out(path: &Datum) -> String {
    let is_mark = |item: &Datum| matches!(item, Datum::Text(text) if !text.contains(char::is_alphanumeric));
    match path.items() {
        marks @ [_, ..] if marks.iter().all(is_mark) => marks.iter().map(Datum::plain).collect(),
        _ => path.plain(),
    }
}

/// The label for a call that the last of `callers` makes, where no path says what it chose.
pub fn by_arguments(call: &Activation, callers: &[Activation], cursor: &Cursor, roles: &Roles) -> Label {
    let the_loop = callers.last().and_then(|caller| roles.choice_loops.loop_of_call(caller.line));
    let of_loop = the_loop.and_then(|first_line| roles.choice_loops.label(first_line, cursor, callers.len() - 1));
    let arguments = shown_arguments(call, roles);
    let is_like_its_siblings = roles.varying_arguments(call).all(|(name, _)| roles.counts_levels(call, name));
    let node = match &arguments[..] {
        _ if is_like_its_siblings && of_loop.is_some() => String::new(),
        [] => format!("{}()", call.function),
        [only] => format!("{}({only})", call.function),
        several => format!("({})", several.join(",")),
    };
    let caller = callers.iter().rfind(|caller| caller.function == call.function);
    let choice = of_loop.unwrap_or_else(|| match caller {
        Some(caller) if !is_like_its_siblings => differences(call, caller, roles),
        _ => arguments.join(","),
    });
    Label { choice: if choice.is_empty() { NO_CHOICE.into() } else { choice }, node }
}

/// A walk of a tree or a list is told by the nodes that it comes to.
pub fn by_node(call: &Activation, callers: &[Activation]) -> Option<Label> {
    let caller = callers.last().filter(|caller| caller.function == call.function)?;
    let index = caller.arguments.iter().position(|(_, value)| value_of_node(value).is_some())?;
    let choice = match &call.arguments.get(index)?.1 {
        Datum::Null => NO_NODE,
        node => value_of_node(node)?,
    };
    Some(Label { choice: choice.into(), node: choice.into() })
}

/// A container is too long for a label, unless nothing else varies.
fn shown_arguments(call: &Activation, roles: &Roles) -> Vec<String> {
    let mut varying: Vec<_> = roles.varying_arguments(call).map(|(_, value)| value).collect();
    if varying.iter().any(|value| value.container().is_none()) {
        varying.retain(|value| value.container().is_none());
    }
    varying.into_iter().map(Datum::plain).collect()
}

/// Such as `r+1`. Those that only count the levels are left out.
fn differences(call: &Activation, caller: &Activation, roles: &Roles) -> String {
    let mut telling: Vec<_> =
        roles.varying_arguments(call).filter(|(name, _)| !roles.counts_levels(call, name)).collect();
    if telling.iter().any(|(_, value)| value.container().is_none()) {
        telling.retain(|(_, value)| value.container().is_none());
    }
    let mut differences = Vec::new();
    for (name, new) in &telling {
        let old = caller.arguments.iter().find(|(same, _)| same == name).map(|(_, old)| old);
        let name = if telling.len() > 1 || name.len() <= SHORT_NAME { &**name } else { "" };
        match (old, new) {
            (Some(old), new) if old == new => {}
            (Some(&Datum::Int(old)), &Datum::Int(new)) => {
                differences.push(format!("{name}{:+}", i128::from(new) - i128::from(old)));
            }
            _ => differences.push(new.plain()),
        }
    }
    differences.join(",")
}

/// Written after the label of a call that has returned.
pub fn of_result(result: &Datum, is_remembered: bool) -> String {
    let value = shortened(&result.plain(), LONGEST_RESULT);
    if is_remembered { t!("own-result-remembered", value = value) } else { format!("→{value}") }
}
