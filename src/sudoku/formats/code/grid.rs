//! Whether some rows of a program are a puzzle, a broken one, or part of the program.

use crate::sudoku::Size;
use crate::sudoku::formats::found::{Found, PuzzleForm, miscounted};
use crate::sudoku::formats::limits::{LARGEST_SIDE, WIDEST_ROW};
use crate::sudoku::formats::marks::{self, CellMark};
use crate::sudoku::formats::table::{self, CellRow, commonest};

/// Fewer cells than this that make no grid are some list of the program's.
const FEWEST_CELLS_OF_A_BROKEN_PUZZLE: usize = 30;
/// A puzzle has no given twice in a row. A table of the program's has that in one cell of this many, or more.
const CELLS_PER_REPEAT: usize = 8;

/// `None` if the rows were never meant as a sudoku.
pub fn of_rows(rows: &[CellRow<'_>]) -> Option<Found> {
    let line = rows.first()?.line;
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let width = commonest(&widths);
    let is_one_string_cut_to_fit = matches!(rows.len(), 2 | 3) && widths.iter().sum::<usize>() == 81;
    let is_about_square = rows.len() * 2 > width && rows.len() < width * 2;
    let found = if width > LARGEST_SIDE && width == rows.len() {
        Found::broken(line, miscounted(width * width))
    } else if is_one_string_cut_to_fit {
        Found::item(line, marks::read(rows.iter().flat_map(|row| row.cells.iter().copied())))
    } else if width > WIDEST_ROW || !is_about_square {
        return None;
    } else {
        match Size::of_side(width).or(Size::of_side(rows.len()))? {
            size if size.side() == rows.len() => table::read(rows, size, PuzzleForm::Item),
            size => table::wrong_rows(line, rows.len(), size.side()),
        }
    };
    Some(mark_filler(found, rows))
}

/// Marks what a program may hold beside its puzzle: an empty grid, a table of repeated digits, or a few stray rows.
pub fn mark_filler(mut found: Found, rows: &[CellRow<'_>]) -> Found {
    let mut cells = 0;
    let mut givens = 0;
    let mut repeats = 0;
    let mut last = "";
    for &cell in rows.iter().flat_map(|row| &row.cells) {
        cells += 1;
        if !matches!(CellMark::of(cell), CellMark::Empty | CellMark::Number(0)) {
            givens += 1;
            if cell == last {
                repeats += 1;
            }
        }
        last = cell;
    }
    let is_stray = found.grid.is_err() && cells < FEWEST_CELLS_OF_A_BROKEN_PUZZLE;
    if givens == 0 || repeats * CELLS_PER_REPEAT > cells || is_stray {
        found.form = PuzzleForm::Filler;
    }
    found
}
