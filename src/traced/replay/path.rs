//! The path at one step, and the label that it gives a node.

use super::grid::{Grid, is_blank};
use super::labels::Label;
use super::roles::{Game, Growth, Roles};
use crate::traced::cursor::{Activation, Cursor};
use crate::traced::log::{Collection, Value};

/// The label of a call for which nothing was chosen, such as the one that leaves an item out.
const NO_CHOICE: &str = "·";

/// Of an array of slots, only those of the calls before the one at `recursion`.
pub fn path(cursor: &Cursor, roles: &Roles, recursion: usize) -> Option<Value> {
    let whole = cursor.value(cursor.declared(roles.path.as_ref()?)?);
    let Growth::Slots { first, .. } = roles.growth else { return Some(whole) };
    let filled = whole.parts().into_iter().skip(first).take(recursion.saturating_sub(1));
    Some(Value::of(Collection::List, filled.collect()))
}

/// The board as an answer: a text for each row, where every square is one character.
pub fn board(cursor: &Cursor, roles: &Roles) -> Option<Value> {
    let whole = cursor.value(cursor.declared(roles.board.as_ref()?)?);
    let grid = Grid::of(&whole)?;
    let square = |cell: &Value| if is_blank(cell) { ".".into() } else { cell.plain() };
    let rows: Vec<String> = grid.cells.chunks(grid.cols).map(|row| row.iter().map(square).collect()).collect();
    let is_even = rows.iter().all(|row| row.chars().count() == grid.cols);
    let as_texts = || Value::of(Collection::List, rows.iter().map(|row| Value::Text(row.as_str().into())).collect());
    Some(if is_even { as_texts() } else { whole })
}

/// What a call's copy of the path has more than its caller's.
pub fn extension(call: &Activation, below: &[Activation], roles: &Roles) -> Option<Value> {
    let path = roles.path.as_ref().filter(|path| roles.growth == Growth::Copied && path.function == call.function)?;
    let index = call.arguments.iter().position(|(name, _)| *name == path.name)?;
    let (_, shorter) = below.iter().rfind(|caller| caller.function == call.function)?.arguments.get(index)?;
    call.arguments[index].1.extending(shorter)
}

pub fn label(cursor: &Cursor, roles: &Roles, chosen: Option<Value>, recursion: usize) -> Label {
    let Some(call) = cursor.frames().last() else { return Label::default() };
    if !roles.chooses_for_callee {
        let arguments: Vec<_> = roles.telling_arguments(call).map(|(_, value)| value.plain()).collect();
        let choice = if arguments.is_empty() { NO_CHOICE.into() } else { arguments.join(",") };
        return Label { node: format!("{}({})", call.function, arguments.join(",")), choice };
    }
    let path = path(cursor, roles, recursion);
    let last_slot = path.as_ref().filter(|_| matches!(roles.growth, Growth::Slots { .. }));
    let choice = last_slot.and_then(|path| path.items().last()).or(chosen.as_ref());
    let choice = choice.map_or(NO_CHOICE.into(), Value::plain);
    let node =
        path.filter(|_| roles.game == Game::Other).map(|path| written_out(&path)).filter(|text| !text.is_empty());
    Label { node: node.unwrap_or_else(|| choice.clone()), choice }
}

/// A list of brackets could not be read between brackets and commas.
fn written_out(path: &Value) -> String {
    let is_mark = |item: &Value| matches!(item, Value::Text(text) if !text.contains(char::is_alphanumeric));
    match path.items() {
        marks @ [_, ..] if marks.iter().all(is_mark) => marks.iter().map(Value::plain).collect(),
        _ => path.plain(),
    }
}
