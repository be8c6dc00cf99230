//! Exact cover: besides "which digit goes in this cell?", ask "where in this unit does this digit go?", and take the
//! question with the fewest answers that fit.
//!
//! A choice is `question * 16 + turn`. The first kind of question is its cell, and the second is
//! `MOST_CELLS + unit * 16 + digit - 1`, so a cell wins a tie.

use std::ops::Range;

use super::grid_search::Sudoku;
use super::strategy::Strategy;
use crate::search::{Call, Choice, Problem, Test};
use crate::sudoku::MOST_CELLS;

#[derive(Clone)]
pub struct ExactCover;

impl Problem for Sudoku<ExactCover> {
    #[inline]
    fn call(&self) -> Call {
        let cells = &self.cells;
        let side = cells.side();
        let Some(mut question) = cells.with_fewest_candidates() else { return Call::leaf(true) };
        let mut fewest = cells.candidate_count(question);
        if fewest > 0 {
            for unit in 0..3 * side {
                for (index, &places) in cells.places_in(unit)[..side].iter().enumerate() {
                    if places < fewest && !cells.unit_has(unit, index as u8 + 1) {
                        fewest = places;
                        question = MOST_CELLS + unit * 16 + index;
                    }
                }
            }
        }
        let first = question as Choice * 16;
        Call::over(first..first + side as Choice)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (cell, digit) = self.cell_and_digit(choice);
        if self.cells.digits()[cell] == 0 { self.test_digit(cell, digit) } else { Test::Reject("filled") }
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
        if ExactCover::asks_where(choices.start).is_some() {
            return 0;
        }
        let (cell, digit) = self.cell_and_digit(choices.start);
        self.cells.distance_to_a_fit(cell, digit).min(choices.end - choices.start)
    }
}

impl Strategy for ExactCover {
    const GOES_BY_CANDIDATES: bool = true;

    #[inline]
    fn asks_where(choice: Choice) -> Option<(usize, u8)> {
        let question = (choice as usize / 16).checked_sub(MOST_CELLS)?;
        Some((question / 16, question as u8 % 16 + 1))
    }
}
