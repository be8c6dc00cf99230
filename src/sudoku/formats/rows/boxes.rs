//! The boxes that a grid's own walls draw. A grid with other boxes than ours is another puzzle, and is refused.

use super::cutting::Cutting;
use super::row::Row;
use crate::sudoku::Size;
use crate::sudoku::formats::marks::is_bar;
use crate::sudoku::formats::text::offset_in;
use crate::words::{Refusal, refusal};

/// Walls that are further apart than this part something other than boxes.
const LARGEST_BOX: usize = 4;

/// What the walls in one row say.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Walls {
    OursOrNone,
    /// Boxes of this other width.
    Other(usize),
    Uneven,
}

/// What stands between two cells. A wall is a gap that is unlike the first of its row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Bar(char),
    Spaces(usize),
}

/// `rows` are as many as the side.
pub fn check(rows: &[Row<'_>], cutting: Cutting, size: Size) -> Result<(), Refusal> {
    let side = size.side();
    let starts_band = |row: usize| rows[row].after_gap || (rows[row - 1].underlined && !rows[row].is_empty);
    if let Some(height) = even_distance(side, starts_band)
        && height <= LARGEST_BOX
        && height != size.box_rows()
    {
        return Err(unsupported(side / height, size));
    }
    if matches!(cutting, Cutting::Fields(_)) {
        return Ok(());
    }
    // A few rows with slips in their spacing do not make another puzzle.
    let mut others = Vec::new();
    let mut ours = 0;
    for row in rows {
        match walls(row.text, cutting, size) {
            Walls::OursOrNone => ours += 1,
            other => others.push(other),
        }
        if ours * 2 >= side {
            return Ok(());
        }
    }
    Err(match others[0] {
        Walls::Other(width) if others.iter().all(|&walls| walls == others[0]) => unsupported(width, size),
        _ => refusal!("read-jigsaw"),
    })
}

pub fn unsupported(width: usize, size: Size) -> Refusal {
    let ours = format!("{}x{}", size.box_rows(), size.box_cols());
    refusal!("read-other-boxes", rows = size.side() / width, columns = width, side = size.side(), ours = ours)
}

/// How far apart the walls are, if they part a side into equal boxes.
fn even_distance(side: usize, has_wall_before: impl Fn(usize) -> bool) -> Option<usize> {
    let first = (1..side).find(|&place| has_wall_before(place))?;
    let is_even = (1..side).all(|place| has_wall_before(place) == place.is_multiple_of(first));
    (first > 1 && side.is_multiple_of(first) && is_even).then_some(first)
}

fn walls(row: &str, cutting: Cutting, size: Size) -> Walls {
    let cells = cutting.split(row);
    let has_bars = row.contains(is_bar);
    // Spaces say nothing beside bars, or where they pad cells of different lengths.
    let spaces_count = !has_bars && cells.iter().all(|cell| cell.len() == 1);
    let gap = |pair: &[&str]| {
        let between = &row[offset_in(row, pair[0]) + pair[0].len()..offset_in(row, pair[1])];
        match between.chars().find(|&mark| is_bar(mark)) {
            Some(bar) => Gap::Bar(bar),
            None => Gap::Spaces(if spaces_count { between.len() } else { 0 }),
        }
    };
    let gaps: Vec<Gap> = cells.windows(2).map(gap).collect();
    let mut other_width = None;
    // A row may have a label at either end.
    for gaps in gaps.windows(size.side() - 1) {
        let width = even_distance(size.side(), |place| gaps[place - 1] != gaps[0]);
        if width == Some(size.box_cols()) || gaps.iter().all(|&gap| gap == gaps[0]) {
            return Walls::OursOrNone;
        }
        other_width = other_width.or(width);
    }
    let has_bars_and_no_label = has_bars && cells.len() == size.side();
    match other_width {
        Some(width) if width <= LARGEST_BOX || has_bars_and_no_label => Walls::Other(width),
        None if has_bars_and_no_label => Walls::Uneven,
        _ => Walls::OursOrNone,
    }
}
