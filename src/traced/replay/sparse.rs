//! Long arrays that are mostly empty, written by the indexes that are in use: `[2] [4] = 1, others 0`.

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
pub fn spelled(step: Step, value: &Datum) -> Option<String> {
    let list = value.container().filter(|list| list.collection == ContainerKind::List)?;
    let is_grid = list.items.iter().all(|row| row.container().is_some_and(|row| row.collection == ContainerKind::List));
    let rows = if is_grid { &list.items[..] } else { std::slice::from_ref(value) };
    let are_flags = matches!(rows.first()?.items().first(), Some(Datum::Bool(_)));
    let longest = if are_flags { LONGEST_COUNTABLE_FLAGS } else { LONGEST_COUNTABLE };
    if list.items.len().max(rows[0].items().len()) <= longest {
        return None;
    }
    let cells = || rows.iter().flat_map(Datum::items);
    let filler = cells().rev().find(|cell| is_filler(cell))?;
    let is_mostly_empty = cells().filter(|cell| *cell == filler).count() * ITEMS_PER_EMPTY_ONE >= cells().count();
    if cells().any(|cell| cell.container().is_some()) || !(are_flags || is_mostly_empty) {
        return None;
    }
    let mut used = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let row = if is_grid { format!("[{row}]") } else { String::new() };
        let in_row = cells.items().iter().enumerate().filter(|(_, cell)| *cell != filler);
        used.extend(in_row.take(MOST_LISTED + 1 - used.len()).map(|(index, cell)| (format!("{row}[{index}]"), cell)));
    }
    let filler = step.spelled(filler);
    let groups = used.chunk_by(|(_, one), (_, next)| one == next).map(|group| {
        let indexes: String = group.iter().map(|(index, _)| index.as_str()).collect::<Vec<_>>().join(" ");
        format!("{indexes}={}", step.spelled(group[0].1))
    });
    let listed = groups.collect::<Vec<_>>().join(", ");
    // Of a huge array, the log has only the start.
    let is_cut = used.len() > MOST_LISTED || list.unseen > 0;
    Some(match (used.is_empty(), is_cut) {
        (true, false) => t!("own-all-items", value = filler),
        (true, true) => format!("[{filler}, {filler}, ...]"),
        (false, false) => t!("own-other-items", listed = listed, value = filler),
        (false, true) => format!("{listed}, ..."),
    })
}
