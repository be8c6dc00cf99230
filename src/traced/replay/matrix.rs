//! A value seen as a grid: a list of rows, each a list or a text.

use std::ops::Range;

use crate::traced::log::Datum;

/// No board that can be drawn is larger.
pub const MOST_SQUARES: usize = 10_000;
const USUAL_BOXES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];
/// A grid with a longer side is taken to have been declared with room to spare.
const LONGEST_EXACT_SIDE: usize = 32;

/// A part of a grid. Its rows and its columns begin at the same number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub first: usize,
    /// The row and the column after its last.
    pub end: [usize; 2],
}

impl Area {
    /// `None` if the value is no grid. Empty rows at the end are left out, as unused rows of text are.
    pub fn whole(value: &Datum) -> Option<Self> {
        let rows = &value.container().filter(|rows| rows.is_ordered())?.items;
        let lengths: Vec<_> = rows.iter().map(row_length).collect::<Option<_>>()?;
        let last = lengths.iter().rposition(|&length| length > 0)?;
        Some(Self { first: 0, end: [last + 1, *lengths.iter().max()?] })
    }

    /// The least that holds these squares.
    pub fn around(squares: impl IntoIterator<Item = [usize; 2]>) -> Option<Self> {
        let areas = squares.into_iter().map(|[row, col]| Self { first: row.min(col), end: [row + 1, col + 1] });
        areas.reduce(Self::joined)
    }

    /// The least that holds all that has been put in a grid.
    pub fn in_use(value: &Datum) -> Option<Self> {
        let mut used = Vec::new();
        for (row, cells) in value.items().iter().enumerate() {
            let cells = cells.parts();
            let ends = [cells.iter().position(|it| !is_filler(it)), cells.iter().rposition(|it| !is_filler(it))];
            used.extend(ends.into_iter().flatten().map(|col| [row, col]));
        }
        Self::around(used)
    }

    pub fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])) }
    }

    pub fn holds(self, other: Self) -> bool {
        self.joined(other) == self
    }

    pub fn is_oversized(self) -> bool {
        self.end.iter().any(|&side| side > LONGEST_EXACT_SIDE)
    }

    pub fn rows(self) -> Range<usize> {
        self.first..self.end[0]
    }

    pub fn cols(self) -> Range<usize> {
        self.first..self.end[1]
    }
}

fn row_length(row: &Datum) -> Option<usize> {
    match row {
        Datum::Text(text) => Some(text.chars().count()),
        _ => Some(row.container()?.items.len()),
    }
}

pub struct Matrix {
    pub area: Area,
    pub cols: usize,
    /// Row after row.
    pub cells: Vec<Datum>,
}

impl Matrix {
    pub fn of(value: &Datum) -> Option<Self> {
        Self::within(value, Area::whole(value)?)
    }

    /// Short rows are filled up.
    pub fn within(value: &Datum, area: Area) -> Option<Self> {
        let cols = area.cols().len();
        if !(1..=MOST_SQUARES).contains(&(cols * area.rows().len())) {
            return None;
        }
        let mut cells = Vec::new();
        for row in area.rows() {
            let mut whole_row = value.items().get(row).map(Datum::parts).unwrap_or_default();
            whole_row.resize(area.end[1], Datum::Null);
            cells.extend(whole_row.drain(area.first..));
        }
        cells.iter().all(|cell| cell.container().is_none()).then_some(Self { area, cols, cells })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The program's own row and column for one of the cells.
    pub fn square(&self, cell: usize) -> [usize; 2] {
        [self.area.first + cell / self.cols, self.area.first + cell % self.cols]
    }

    /// Whether it has a sudoku's size, and both digits and blanks.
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

/// What programs fill an array with before they use it.
pub fn is_filler(cell: &Datum) -> bool {
    is_blank(cell) || *cell == Datum::Int(-1)
}
