//! Fewest candidates: fill next the cell that the fewest digits fit.

use std::ops::Range;

use super::grid_search::Sudoku;
use super::strategy::Strategy;
use crate::search::{Call, Choice, Problem, Test};

#[derive(Clone)]
pub struct FewestCandidates;

impl Problem for Sudoku<FewestCandidates> {
    #[inline]
    fn call(&self) -> Call {
        match self.cells.with_fewest_candidates() {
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

impl Strategy for FewestCandidates {
    const GOES_BY_CANDIDATES: bool = true;
}
