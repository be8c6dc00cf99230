//! Only candidates: as a person does it. Take the cell with the fewest candidates, and try just those.
//!
//! A loop runs over consecutive numbers, and a cell's candidates are not consecutive. So a choice carries them all:
//!
//! ```text
//!   bits 12 to 27      bits 4 to 11    bits 0 to 3
//!   the candidates     the cell        which of the candidates
//! ```

use super::grid_search::Sudoku;
use super::strategy::Strategy;
use crate::search::{Call, Choice, Problem, Test};
use crate::sudoku::digits_in;

const CANDIDATES_SHIFT: u32 = 12;

#[derive(Clone)]
pub struct OnlyCandidates;

impl Problem for Sudoku<OnlyCandidates> {
    #[inline]
    fn call(&self) -> Call {
        let Some(cell) = self.cells.with_fewest_candidates() else { return Call::leaf(true) };
        let candidates = self.cells.candidates(cell);
        let first = (Choice::from(candidates) << CANDIDATES_SHIFT) + cell as Choice * 16;
        Call::over(first..first + candidates.count_ones())
    }

    #[inline]
    fn test(&self, _choice: Choice, _first: Choice) -> Test {
        Test::Fits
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
}

impl Strategy for OnlyCandidates {
    const GOES_BY_CANDIDATES: bool = true;

    #[inline]
    fn digit_of(choice: Choice) -> u8 {
        let candidates = (choice >> CANDIDATES_SHIFT) as u16;
        // A cell with no candidate has an empty loop, whose digit nobody uses.
        digits_in(candidates).nth(choice as usize % 16).unwrap_or(1)
    }
}
