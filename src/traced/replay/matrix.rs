//! A value seen as a grid: a list of rows, each a list or a text.

use crate::traced::log::Datum;

/// No board that can be drawn is larger.
pub const MOST_SQUARES: usize = 10_000;
const USUAL_BOXES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];

pub struct Matrix {
    pub cols: usize,
    /// Row after row.
    pub cells: Vec<Datum>,
}

impl Matrix {
    /// Short rows are filled up, and empty ones at the end left out: C++ declares more than it needs.
    pub fn of(value: &Datum) -> Option<Self> {
        let rows = &value.container().filter(|rows| rows.is_ordered())?.items;
        let mut rows: Vec<_> = rows.iter().map(|row| row.is_compound().then(|| row.parts())).collect::<Option<_>>()?;
        rows.truncate(rows.iter().rposition(|row: &Vec<Datum>| !row.is_empty())? + 1);
        let cols = rows.iter().map(Vec::len).max().filter(|cols| cols * rows.len() <= MOST_SQUARES)?;
        rows.iter_mut().for_each(|row| row.resize(cols, Datum::Null));
        let cells = rows.concat();
        cells.iter().all(|cell| cell.container().is_none()).then_some(Self { cols, cells })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// Of a sudoku's size, and with both digits and blanks.
    pub fn looks_like_sudoku(&self) -> bool {
        let is_digit = |cell: &Datum| cell.plain().parse::<u8>().is_ok_and(|digit| usize::from(digit) <= self.cols);
        let givens: Vec<_> = self.cells.iter().filter(|cell| !is_blank(cell)).collect();
        let differ = givens.windows(2).any(|pair| pair[0] != pair[1]);
        let is_square = self.rows() == self.cols && self.boxes().is_some();
        is_square && differ && givens.len() < self.cells.len() && givens.into_iter().all(is_digit)
    }

    /// The rows and columns of a box, in a sudoku of this width.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        USUAL_BOXES.into_iter().find(|(rows, cols)| rows * cols == self.cols)
    }
}

/// What programs write for an empty square.
pub fn is_blank(cell: &Datum) -> bool {
    match cell {
        Datum::Text(text) => matches!(&**text, "" | "." | " " | "0" | "-" | "_" | "\0"),
        _ => matches!(cell, Datum::Null | Datum::Bool(false) | Datum::Int(0)),
    }
}
