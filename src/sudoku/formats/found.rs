//! A puzzle as one of the readers found it, before titles are given and solutions are set aside.

use crate::sudoku::{Grid, Size};
use crate::words::{Refusal, refusal};

/// Some solvers print nine characters for each cell of a 9×9 grid, one for each digit that it may hold.
pub const CANDIDATES_OF_A_GRID: usize = 9 * 81;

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
        Self { line, title: None, form: PuzzleForm::Item, grid: grid.map_err(|cause| at_line(line, cause)) }
    }

    pub fn broken(line: u64, cause: Refusal) -> Self {
        Self::item(line, Err(cause))
    }

    /// It is a grid with no empty cell, as a solution is.
    pub fn is_full(&self) -> bool {
        self.grid.as_ref().is_ok_and(|grid| !grid.cells().contains(&0))
    }
}

pub fn at_line(line: u64, cause: Refusal) -> Refusal {
    refusal!("read-at-line", line = line.to_string(), cause = cause.0)
}

/// "80 cells, expected 81". Another size is expected only when the count just misses it.
pub fn miscounted(cells: usize) -> Refusal {
    let side = cells.isqrt();
    if cells == CANDIDATES_OF_A_GRID {
        return refusal!("read-candidates");
    }
    // A side that is prime has no boxes.
    let has_boxes = (2..side).any(|rows| side.is_multiple_of(rows));
    if side > 16 && side * side == cells && has_boxes {
        return refusal!("read-large-grid", side = side);
    }
    let near = Size::ALL.into_iter().find(|size| (1..=size.side() / 2).contains(&size.cells().abs_diff(cells)));
    refusal!("read-cell-count", cells = cells, expected = near.unwrap_or(Size::NINE).cells())
}

/// Whether `later` has every given of `puzzle`.
pub fn keeps_givens(puzzle: &Grid, later: &Grid) -> bool {
    let is_kept = |(&given, &digit)| given == 0 || given == digit;
    puzzle.size() == later.size() && puzzle.cells().iter().zip(later.cells()).all(is_kept)
}
