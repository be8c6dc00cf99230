//! A puzzle as one of the readers found it, before titles are given and solutions are set aside.

use crate::sudoku::{Grid, Size};
use crate::words::{Refusal, printable, refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleForm {
    /// A line, a list or an element: one item of a collection.
    Item,
    Rows,
    PencilMarks,
    /// Too little for a grid, empty, or full of repeats. In source code it is part of the program, not a puzzle.
    Filler,
}

#[derive(Clone, Debug)]
pub struct Found {
    pub line: u64,
    pub title: Option<String>,
    pub form: PuzzleForm,
    pub grid: Result<Grid, Refusal>,
}

impl Found {
    pub fn item(line: u64, grid: Result<Grid, Refusal>) -> Self {
        Self { line, title: None, form: PuzzleForm::Item, grid: grid.map_err(|cause| at(line, cause)) }
    }

    pub fn broken(line: u64, cause: Refusal) -> Self {
        Self::item(line, Err(cause))
    }
}

pub fn at(line: u64, cause: Refusal) -> Refusal {
    refusal!("read-at-line", line = line.to_string(), cause = cause.0)
}

/// "80 cells, expected 81". Another size is expected only when the count just misses it.
pub fn miscounted(cells: usize) -> Refusal {
    let side = cells.isqrt();
    if side > 16 && side * side == cells {
        return refusal!("read-large-grid", side = side);
    }
    let near = Size::ALL.into_iter().find(|size| (1..=size.side() / 2).contains(&size.cells().abs_diff(cells)));
    refusal!("read-cell-count", cells = cells, expected = near.unwrap_or(Size::NINE).cells())
}

/// A user's text, fit to show in a list.
pub fn title(text: &str) -> Option<String> {
    let text: String = text.trim_start_matches(['#', '%', '/', ' ', '\t']).chars().take(80).collect();
    Some(printable(text.replace('\t', " ").trim_end())).filter(|title| !title.is_empty())
}

/// Whether `later` has every given of `puzzle`.
pub fn keeps_givens(puzzle: &[u8], later: &[u8]) -> bool {
    puzzle.len() == later.len() && puzzle.iter().zip(later).all(|(&given, &digit)| given == 0 || given == digit)
}
