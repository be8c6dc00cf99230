//! The path at one step, and the label that it gives a node.

use super::labels::Label;
use super::matrix::{Matrix, is_blank};
use super::roles::{Growth, Roles};
use crate::traced::cursor::{Activation, Cursor};
use crate::traced::log::{ContainerKind, Datum};

/// The label of a call for which nothing was chosen, such as the one that leaves an item out.
const NO_CHOICE: &str = "·";

/// Of an array of slots, only those of the calls before the one at `recursion`.
pub fn path(cursor: &Cursor, roles: &Roles, recursion: usize) -> Option<Datum> {
    let whole = cursor.value(cursor.declared(roles.path.as_ref()?)?);
    let Growth::Slots { first, .. } = roles.growth else { return Some(whole) };
    let filled = whole.parts().into_iter().skip(first).take(recursion.saturating_sub(1));
    Some(Datum::of(ContainerKind::List, filled.collect()))
}

/// The queens of the first `rows` calls of the search, if only their loop variables hold them.
pub fn columns(cursor: &Cursor, roles: &Roles, rows: usize) -> Option<Vec<Datum>> {
    let column = roles.column.as_ref()?;
    let calls = cursor.frames().iter().filter(|call| call.function == column.function).take(rows);
    let bindings = calls.filter_map(|call| call.bindings.iter().find(|binding| binding.name == column.name));
    Some(bindings.map(|binding| cursor.value(binding)).collect())
}

/// The board as an answer: a text for each row, where every square is one character.
pub fn board(cursor: &Cursor, roles: &Roles) -> Option<Datum> {
    let whole = cursor.value(cursor.declared(roles.board.as_ref()?)?);
    let Some(grid) = Matrix::of(&whole) else { return Some(whole) };
    let square = |cell: &Datum| if is_blank(cell) { ".".into() } else { cell.plain() };
    let rows: Vec<String> = grid.cells.chunks(grid.cols).map(|row| row.iter().map(square).collect()).collect();
    let is_even = rows.iter().all(|row| row.chars().count() == grid.cols);
    let as_texts = || Datum::of(ContainerKind::List, rows.iter().map(|row| Datum::Text(row.as_str().into())).collect());
    Some(if is_even { as_texts() } else { whole })
}

/// What a call's copy of the path has more than its caller's.
pub fn extension(call: &Activation, below: &[Activation], roles: &Roles) -> Option<Datum> {
    let path = roles.path.as_ref().filter(|path| roles.growth == Growth::Copied && path.function == call.function)?;
    let index = call.arguments.iter().position(|(name, _)| *name == path.name)?;
    let (_, shorter) = below.iter().rfind(|caller| caller.function == call.function)?.arguments.get(index)?;
    call.arguments[index].1.extending(shorter)
}

pub fn label(cursor: &Cursor, roles: &Roles, chosen: Option<Datum>, recursion: usize) -> Label {
    let Some(call) = cursor.frames().last() else { return Label::default() };
    if !roles.chooses_for_callee {
        let arguments: Vec<_> = roles.varying_arguments(call).map(|(_, value)| value.plain()).collect();
        let choice = if arguments.is_empty() { NO_CHOICE.into() } else { arguments.join(",") };
        return Label { node: format!("{}({})", call.function, arguments.join(",")), choice };
    }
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
