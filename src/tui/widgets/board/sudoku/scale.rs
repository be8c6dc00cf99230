//! How large a sudoku's cells are drawn, and which lines and numbers there is room for.

use crate::run::{Cell, Squares};
use crate::tui::widgets::width;

/// A cell's columns and rows, the largest first. With its lines, each is about square.
const CELL_SIZES: [(i32, i32); 3] = [(7, 3), (5, 2), (3, 1)];
/// Those that have a middle row for the digit.
const CENTRED_CELL_SIZES: [(i32, i32); 2] = [(7, 3), (3, 1)];
/// Any of the nine digits can be written in so many marks, since eight or nine of them hold a range such as `1-5`.
pub const MOST_MARKS_IN_ROW: i32 = 7;

/// How many pencil marks to make room for in each cell, through a run that begins with this grid.
pub fn marks_to_hold(squares: &Squares) -> i32 {
    let pencilled = squares.cells.iter().map(Cell::candidates).filter(|candidates| candidates.pencilled);
    let most = pencilled.map(|candidates| candidates.digits.count_ones()).max().unwrap_or(0);
    MOST_MARKS_IN_ROW.min(most as i32)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    AroundCells,
    AroundBoxes,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnNumbers {
    Above,
    /// Set into the top line, which saves a row.
    InOutline,
    None,
}

/// The grid's measures in one direction.
#[derive(Clone, Copy)]
pub struct Axis {
    pub cells: i32,
    pub cells_in_box: i32,
    pub cell_length: i32,
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub across: Axis,
    pub down: Axis,
    pub lines: Lines,
    pub has_outline: bool,
    pub column_numbers: ColumnNumbers,
    /// The columns that the rows' numbers take, with the gap after them.
    pub left_margin: i32,
}

impl Scale {
    pub fn largest(squares: &Squares, columns: i32, rows: i32) -> Self {
        Self::first_that_fits(&CELL_SIZES, squares, columns, rows)
    }

    /// The largest in which each digit stands in the very middle of its cell.
    pub fn largest_centred(squares: &Squares, columns: i32, rows: i32) -> Self {
        Self::first_that_fits(&CENTRED_CELL_SIZES, squares, columns, rows)
    }

    /// Lines matter more than numbers do. If nothing fits, the grid scrolls.
    fn first_that_fits(cell_sizes: &[(i32, i32)], squares: &Squares, columns: i32, rows: i32) -> Self {
        let smallest = Self::smallest(squares);
        let mut scales = Vec::new();
        for &(cell_width, cell_height) in cell_sizes {
            scales.push(Self {
                across: Axis { cell_length: cell_width, ..smallest.across },
                down: Axis { cell_length: cell_height, ..smallest.down },
                lines: Lines::AroundCells,
                has_outline: true,
                ..smallest
            });
        }
        scales.extend([
            Self { lines: Lines::AroundCells, ..smallest },
            Self { lines: Lines::AroundBoxes, has_outline: true, ..smallest },
            Self { lines: Lines::AroundBoxes, ..smallest },
        ]);
        let mut scales = scales.into_iter().flat_map(|scale| [scale, scale.a_row_shorter()]);
        scales.find(|scale| scale.width() <= columns && scale.height() <= rows).unwrap_or(smallest)
    }

    fn smallest(squares: &Squares) -> Self {
        let side = squares.cols as i32;
        let (box_rows, box_cols) = squares.boxes().unwrap_or((1, 1));
        let is_numbered = squares.numbered_from.is_some();
        Self {
            across: Axis { cells: side, cells_in_box: box_cols as i32, cell_length: 3 },
            down: Axis { cells: side, cells_in_box: box_rows as i32, cell_length: 1 },
            lines: Lines::None,
            has_outline: false,
            column_numbers: if is_numbered { ColumnNumbers::Above } else { ColumnNumbers::None },
            left_margin: if is_numbered { width(&format!("r{side} ")) } else { 0 },
        }
    }

    fn a_row_shorter(self) -> Self {
        let is_set_in = self.has_outline && self.column_numbers == ColumnNumbers::Above;
        Self { column_numbers: if is_set_in { ColumnNumbers::InOutline } else { ColumnNumbers::None }, ..self }
    }

    pub fn holds(&self, marks: i32) -> bool {
        marks <= self.across.cell_length * self.down.cell_length
    }

    /// With cells wide enough for so many pencil marks, or as wide as `columns` allow.
    pub fn widened(mut self, marks: i32, columns: i32) -> Self {
        while !self.holds(marks) {
            // By two, so that a digit stays in the middle.
            let wider = Self { across: Axis { cell_length: self.across.cell_length + 2, ..self.across }, ..self };
            if wider.width() > columns {
                break;
            }
            self = wider;
        }
        self
    }

    /// Where the cell of this index begins, from the grid's edge.
    pub fn start(&self, axis: Axis, index: i32) -> i32 {
        let lines_before = match self.lines {
            Lines::AroundCells => index,
            Lines::AroundBoxes => index / axis.cells_in_box,
            Lines::None => 0,
        };
        i32::from(self.has_outline) + lines_before + index * axis.cell_length
    }

    /// Of the grid without its numbers.
    pub fn length(&self, axis: Axis) -> i32 {
        self.start(axis, axis.cells - 1) + axis.cell_length + i32::from(self.has_outline)
    }

    pub fn top_margin(&self) -> i32 {
        i32::from(self.column_numbers == ColumnNumbers::Above)
    }

    pub fn width(&self) -> i32 {
        self.left_margin + self.length(self.across)
    }

    pub fn height(&self) -> i32 {
        self.top_margin() + self.length(self.down)
    }
}
