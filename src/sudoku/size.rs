//! The sizes of a sudoku, and which cells make its rows, columns and boxes.

use crate::words::t;

pub const MOST_CELLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    box_rows: u8,
    box_cols: u8,
}

impl Size {
    pub const NINE: Self = Self::new(3, 3);
    pub const ALL: [Self; 6] =
        [Self::new(2, 2), Self::new(2, 3), Self::new(2, 4), Self::NINE, Self::new(3, 4), Self::new(4, 4)];

    const fn new(box_rows: u8, box_cols: u8) -> Self {
        Self { box_rows, box_cols }
    }

    pub fn of_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn of_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    pub const fn box_cols(self) -> usize {
        self.box_cols as usize
    }

    pub const fn side(self) -> usize {
        self.box_rows() * self.box_cols()
    }

    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// A set of digits has bit `digit - 1` for each. This is the full one.
    pub const fn all_digits(self) -> u16 {
        u16::MAX >> (16 - self.side())
    }

    /// The row, column and box of a cell, in that order.
    pub fn units_of(self, cell: usize) -> [Unit; 3] {
        let row = cell / self.side();
        let col = cell % self.side();
        // There are as many boxes side by side as a box has rows. So as many boxes as rows lie above the cell's box.
        let boxes_above = row - row % self.box_rows();
        [Unit::Row(row), Unit::Column(col), Unit::Box(boxes_above + col / self.box_cols())]
    }

    pub fn box_of(self, cell: usize) -> Unit {
        let [_, _, its_box] = self.units_of(cell);
        its_box
    }

    /// The cells of its row, column and box. Some come more than once, and so does the cell itself.
    pub fn peers_of(self, cell: usize) -> impl Iterator<Item = usize> {
        self.units_of(cell).into_iter().flat_map(move |unit| self.cells_of(unit))
    }

    /// All rows, then all columns, then all boxes.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        [Unit::Row, Unit::Column, Unit::Box].into_iter().flat_map(move |unit| (0..self.side()).map(unit))
    }

    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = usize> + Clone {
        let side = self.side();
        let high = self.box_rows();
        let wide = self.box_cols();
        (0..side).map(move |place| match unit {
            Unit::Row(row) => row * side + place,
            Unit::Column(col) => place * side + col,
            Unit::Box(index) => {
                // There are as many boxes side by side as a box has rows.
                let top = index / high * high;
                let left = index % high * wide;
                (top + place / wide) * side + left + place % wide
            }
        })
    }

    /// `r1c3`, counted from 1 as sudoku players do.
    pub fn cell_name(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.side() + 1, cell % self.side() + 1)
    }
}

/// A row, column or box, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl Unit {
    pub fn name(self) -> String {
        match self {
            Self::Row(row) => t!("unit-row", number = row + 1),
            Self::Column(col) => t!("unit-column", number = col + 1),
            Self::Box(index) => t!("unit-box", number = index + 1),
        }
    }
}
