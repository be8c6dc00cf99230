//! How the search uses its grid: what it writes there, which part of it is in use, and what lies under it.

use super::observations::Observations;
use super::usage::VariableUsage;
use crate::traced::cursor::{Cursor, SourceVariable};
use crate::traced::log::Datum;
use crate::traced::replay::matrix::{Area, Matrix, is_blank, is_filler};
use crate::traced::replay::roles::Roles;

/// What programs call the rows and the columns that they use of a larger array.
const SIZE_NAMES: [[&str; 2]; 10] = [
    ["n", "m"],
    ["m", "n"],
    ["n", "n"],
    ["rows", "cols"],
    ["h", "w"],
    ["H", "W"],
    ["R", "C"],
    ["N", "M"],
    ["M", "N"],
    ["N", "N"],
];

/// `roles` has its board and its grid of letters already.
pub fn describe(roles: &mut Roles, seen: &Observations) {
    if let Some(board) = &roles.board {
        let usage = &seen.variables[board];
        roles.grid.marker = usage.first_written.only().cloned();
        roles.grid.empty = usage.first_overwritten.only().filter(|value| is_filler(value)).cloned();
        roles.grid.is_never_restored = usage.restores == 0 && roles.board_kind.is_none();
        // Nothing lies under a board that has contents of its own.
        if roles.grid.empty.is_none() && squares_written(usage).next().is_some() {
            roles.read_only_grid = None;
        }
    }
    let Some(start) = &seen.start else { return };
    let value = |variable: &SourceVariable| Some(start.value(start.declared(variable)?));
    let whole = |variable: &&SourceVariable| value(variable).as_ref().and_then(Area::whole).is_some();
    let Some(main) = [&roles.board, &roles.read_only_grid].into_iter().flatten().find(whole) else { return };
    let Some(grid) = value(main) else { return };
    let usage = &seen.variables[main];
    let written = Area::around(squares_written(usage));
    let declared = Area::whole(&grid).unwrap_or_default();
    roles.grid.declared_rows = grid.items().len();
    roles.grid.cols = declared.joined(written.unwrap_or_default()).end[1];

    if roles.read_only_grid.is_none() && roles.board_kind.is_none() && roles.grid.empty.is_some() {
        let is_map = |(variable, usage): &(&SourceVariable, &VariableUsage)| {
            let fits = |it: Datum| Area::whole(&it) == Some(declared) && Area::in_use(&it).is_some();
            usage.never_changes() && value(variable).is_some_and(fits)
        };
        roles.read_only_grid = seen.variables.iter().find(is_map).map(|(variable, _)| variable.clone());
    }
    let under = roles.read_only_grid.as_ref().and_then(value);
    if !usage.is_parameter {
        let used = [Area::in_use(&grid), under.as_ref().and_then(Area::in_use), written];
        roles.grid.area = used.into_iter().flatten().reduce(Area::joined).and_then(|used| area(used, declared, start));
    }
    roles.grid.has_walls = under.is_some_and(|under| has_walls(&under, usage));
}

fn squares_written(usage: &VariableUsage) -> impl Iterator<Item = [usize; 2]> {
    usage.overwritten.keys().filter_map(|at| at.first_chunk().copied())
}

/// The part that the program means to use, if that is not all that it declared.
fn area(used: Area, declared: Area, start: &Cursor) -> Option<Area> {
    let size = |name| start.value(start.named(name)?).index();
    for [rows, cols] in SIZE_NAMES {
        let Some(rows) = size(rows) else { continue };
        let Some(cols) = size(cols) else { continue };
        // It counts from 1 if nothing is in row 0 or column 0.
        for first in [1, 0] {
            let area = Area { first, end: [first + rows, first + cols] };
            if area.holds(used) && declared.holds(area) && (area == declared || !area.is_oversized()) {
                return (area != declared).then_some(area);
            }
        }
    }
    declared.is_oversized().then_some(Area { first: used.first.min(1), ..used })
}

/// The grid under the board holds only flags, and the search never steps on one that is set.
fn has_walls(under: &Datum, board: &VariableUsage) -> bool {
    let Some(used) = Area::in_use(under).and_then(|area| Matrix::within(under, area)) else { return false };
    let is_flag = |cell: &Datum| matches!(cell, Datum::Bool(_) | Datum::Int(0 | 1));
    let is_free = |[row, col]: [usize; 2]| under.part(row).and_then(|row| row.part(col)).is_none_or(|it| is_blank(&it));
    used.cells.iter().all(is_flag) && squares_written(board).all(is_free)
}
