//! First empty: the textbook's search, which fills the cells in reading order.

use std::ops::Range;

use super::grid_search::Sudoku;
use super::strategy::Strategy;
use crate::search::{Call, Choice, Problem, Test};

#[derive(Clone)]
pub struct FirstEmpty;

impl Problem for Sudoku<FirstEmpty> {
    #[inline]
    fn call(&self) -> Call {
        match self.cells.first_empty() {
            Some(cell) => Call::over(self.digits_for(cell)),
            None => Call::leaf(true),
        }
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (cell, digit) = self.cell_and_digit(choice);
        self.test_digit(cell, digit)
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (cell, digit) = self.cell_and_digit(choice);
        self.cells.write(cell, digit);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (cell, digit) = self.cell_and_digit(choice);
        self.cells.erase(cell, digit);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        self.cell_and_digit(choice).0
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        let (cell, digit) = self.cell_and_digit(choices.start);
        self.cells.distance_to_a_fit(cell, digit).min(choices.end - choices.start)
    }
}

impl Strategy for FirstEmpty {}
