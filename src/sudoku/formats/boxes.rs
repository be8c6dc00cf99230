//! The boxes that a grid's own walls draw. A grid with other boxes than ours is another puzzle, and is refused.

use super::marks::is_bar;
use super::split::{RowLine, Split};
use crate::sudoku::Size;
use crate::words::{Refusal, refusal};

/// `rows` are as many as the side.
pub fn check(rows: &[RowLine<'_>], split: Split, size: Size) -> Result<(), Refusal> {
    let side = size.side();
    let ends_band = |row: usize| (rows[row - 1].underlined && !rows[row].void) || rows[row].after_gap;
    let height = spacing(side, ends_band).filter(|&height| height <= 4 && height != size.box_rows());
    let others: Vec<Option<usize>> = rows.iter().filter_map(|row| other_width(row.text, split, size)).collect();
    let width = match height {
        Some(height) => Some(side / height),
        None if others.len() * 2 <= side => return Ok(()),
        None => others[0].filter(|_| others.iter().all(|it| *it == others[0])),
    };
    Err(width.map_or_else(|| refusal!("read-jigsaw"), |width| unsupported(width, size)))
}

pub fn unsupported(width: usize, size: Size) -> Refusal {
    let ours = format!("{}x{}", size.box_rows(), size.box_cols());
    refusal!("read-other-boxes", rows = size.side() / width, columns = width, side = size.side(), ours = ours)
}

/// How far apart the walls are, if they part a side into equal boxes.
fn spacing(side: usize, is_wall: impl Fn(usize) -> bool) -> Option<usize> {
    let first = (1..side).find(|&place| is_wall(place)).filter(|&first| first > 1 && side.is_multiple_of(first))?;
    (1..side).all(|place| is_wall(place) == place.is_multiple_of(first)).then_some(first)
}

/// `None` unless the row has walls that are not ours. Then the width of its boxes, if they have one.
fn other_width(row: &str, split: Split, size: Size) -> Option<Option<usize>> {
    let cells = split.cells(row);
    let start = |cell: &str| cell.as_ptr().addr() - row.as_ptr().addr();
    let has_bars = row.contains(is_bar);
    let is_even = cells.iter().all(|cell| cell.len() == 1);
    // A wall is a gap between cells that is unlike the first: in its bars, or else in its width.
    let gaps: Vec<(Option<char>, usize)> = (cells.windows(2))
        .map(|pair| &row[start(pair[0]) + pair[0].len()..start(pair[1])])
        .map(|gap| (gap.chars().find(|&mark| is_bar(mark)), if has_bars || !is_even { 0 } else { gap.len() }))
        .collect();
    let mut other = None;
    // A row may have a label at either end.
    for gaps in gaps.windows(size.side() - 1) {
        let width = spacing(size.side(), |place| gaps[place - 1] != gaps[0]);
        if width == Some(size.box_cols()) || gaps.iter().all(|gap| *gap == gaps[0]) {
            return None;
        }
        other = other.or(width);
    }
    (other.is_some_and(|width| width <= 4) || has_bars && cells.len() == size.side()).then_some(other)
}
