//! What all the strategies share: the grid, the test of a digit, and what a choice means.

use std::marker::PhantomData;
use std::ops::Range;

use super::cells::Cells;
use super::strategy::Strategy;
use crate::search::{Choice, Test};
use crate::sudoku::{Grid, MOST_CELLS};

/// A choice is `cell * 16 + digit - 1`, unless the strategy says otherwise.
#[derive(Clone)]
pub struct Sudoku<S> {
    pub cells: Cells,
    strategy: PhantomData<S>,
}

impl<S: Strategy> Sudoku<S> {
    #[inline]
    pub fn test_digit(&self, cell: usize, digit: u8) -> Test {
        let [row, column, square] = self.cells.units_of(cell);
        if self.cells.unit_has(row, digit) {
            Test::Reject("row")
        } else if self.cells.unit_has(column, digit) {
            Test::Reject("column")
        } else if self.cells.unit_has(square, digit) {
            Test::Reject("box")
        } else {
            Test::Fits
        }
    }

    #[inline]
    pub fn digits_for(&self, cell: usize) -> Range<Choice> {
        let first = cell as Choice * 16;
        first..first + self.cells.side() as Choice
    }

    #[inline]
    pub fn cell_and_digit(&self, choice: Choice) -> (usize, u8) {
        match S::asks_where(choice) {
            None => (choice as usize / 16 % MOST_CELLS, S::digit_of(choice)),
            Some((unit, digit)) => (self.cells.nth_in(unit, choice as usize % 16), digit),
        }
    }

    pub fn new(start: &Grid, givens: &Grid) -> Self {
        Self { cells: Cells::new(start, givens), strategy: PhantomData }
    }
}
