//! The path at one step.

use super::matrix::is_blank;
use super::roles::{Growth, Roles};
use crate::traced::cursor::{Activation, Cursor};
use crate::traced::log::{ContainerKind, Datum};

/// The path's value. If it is an array of slots, it has only those of the calls before the one at `recursion`.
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
    let Some(grid) = roles.grid.part_in_use(&whole) else { return Some(whole) };
    let square = |cell: &Datum| match cell {
        Datum::Bool(true) => "#".into(),
        _ if is_blank(cell) => ".".into(),
        _ => cell.plain(),
    };
    let rows: Vec<String> = grid.cells.chunks(grid.cols).map(|row| row.iter().map(square).collect()).collect();
    let is_even = rows.iter().all(|row| row.chars().count() == grid.cols);
    let rows = if is_even {
        rows.into_iter().map(|row| Datum::Text(row.into())).collect()
    } else {
        grid.cells.chunks(grid.cols).map(|row| Datum::of(ContainerKind::List, row.to_vec())).collect()
    };
    Some(Datum::of(ContainerKind::List, rows))
}

/// What a call's copy of the path has more than its caller's.
pub fn extension(call: &Activation, below: &[Activation], roles: &Roles) -> Option<Datum> {
    let path = roles.path.as_ref().filter(|path| roles.growth == Growth::Copied && path.function == call.function)?;
    let index = call.arguments.iter().position(|(name, _)| *name == path.name)?;
    let (_, shorter) = below.iter().rfind(|caller| caller.function == call.function)?.arguments.get(index)?;
    call.arguments[index].1.extending(shorter)
}
