//! Long arrays with many empty cells, written by the indexes that are in use: `[2] [4] = 1, others 0`.

use super::matrix::is_filler;
use super::step::Step;
use crate::traced::log::{ContainerKind, Datum};
use crate::words::t;

/// Up to this many items, a reader can count to an index.
const LONGEST_COUNTABLE: usize = 10;
const LONGEST_COUNTABLE_FLAGS: usize = 5;
/// At least one item in this many must be empty, unless they are flags.
const ITEMS_PER_EMPTY_ONE: usize = 3;
/// No panel has room for more.
const MOST_LISTED: usize = 100;

/// `None` if the value reads better as it is.
pub fn by_indexes(step: Step, value: &Datum) -> Option<String> {
    let list = value.container().filter(|list| list.collection == ContainerKind::List)?;
    let is_grid = list.items.iter().all(|row| row.container().is_some_and(|row| row.collection == ContainerKind::List));
    let rows = if is_grid { &list.items[..] } else { std::slice::from_ref(value) };
    let are_flags = matches!(rows.first()?.items().first(), Some(Datum::Bool(_)));
    let longest = if are_flags { LONGEST_COUNTABLE_FLAGS } else { LONGEST_COUNTABLE };
    if list.items.len().max(rows[0].items().len()) <= longest {
        return None;
    }

    let cells = || rows.iter().flat_map(Datum::items);
    // An array is used from its start, so its end shows what an empty cell looks like.
    let filler = cells().rev().find(|cell| is_filler(cell))?;
    let has_many_empty = cells().filter(|cell| *cell == filler).count() * ITEMS_PER_EMPTY_ONE >= cells().count();
    let has_nested = cells().any(|cell| cell.container().is_some());
    if has_nested || !(are_flags || has_many_empty) {
        return None;
    }

    let used = cells_in_use(rows, is_grid, filler);
    let listed = listed(step, &used);
    let filler = step.spelled(filler);
    // Of a huge array, the log has only the start.
    let is_cut = used.len() > MOST_LISTED || list.unseen > 0;
    Some(match (used.is_empty(), is_cut) {
        (true, false) => t!("own-all-items", value = filler),
        (true, true) => format!("[{filler}, {filler}, ...]"),
        (false, false) => t!("own-other-items", listed = listed, value = filler),
        (false, true) => format!("{listed}, ..."),
    })
}

struct UsedCell<'a> {
    /// `[2]`, or in a grid `[0][2]`.
    index: String,
    value: &'a Datum,
}

/// It stops at one more than can be listed, which tells the caller that the list is cut.
fn cells_in_use<'a>(rows: &'a [Datum], is_grid: bool, filler: &Datum) -> Vec<UsedCell<'a>> {
    let mut used = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        for (col, value) in cells.items().iter().enumerate().filter(|(_, value)| *value != filler) {
            let index = if is_grid { format!("[{row}][{col}]") } else { format!("[{col}]") };
            used.push(UsedCell { index, value });
            if used.len() > MOST_LISTED {
                return used;
            }
        }
    }
    used
}

/// Neighbours in the list that have one value share it.
fn listed(step: Step, used: &[UsedCell]) -> String {
    let mut groups = Vec::new();
    for group in used.chunk_by(|one, next| one.value == next.value) {
        let indexes: Vec<&str> = group.iter().map(|cell| cell.index.as_str()).collect();
        groups.push(format!("{}={}", indexes.join(" "), step.spelled(group[0].value)));
    }
    groups.join(", ")
}
