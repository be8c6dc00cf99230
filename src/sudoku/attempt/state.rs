//! A puzzle being solved by hand: digits, pencil marks, and a stack of guesses.

use std::ops::Range;
use std::sync::Arc;

use super::work::Work;
use crate::sudoku::grader::Conclusion;
use crate::sudoku::{Cause, Grid, digit_bit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(super) givens: Grid,
    pub(super) work: Work,
    /// The oldest first.
    pub(super) guesses: Vec<Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub cell: usize,
    pub digit: u8,
    /// What backtracking goes back to. It is shared, since undo keeps an attempt for every key.
    pub(super) before: Arc<Work>,
}

impl Guess {
    /// The digits that were guessed in its cell before it, and taken back.
    pub fn tried(&self) -> u16 {
        self.before.crossed_off[self.cell] & !digit_bit(self.digit)
    }

    /// The other digits that its cell could still take.
    pub fn untried(&self) -> u16 {
        let fitting = self.before.position.candidates(self.cell) & !self.before.disproved[self.cell];
        fitting & !self.tried() & !digit_bit(self.digit)
    }
}

impl From<Grid> for Attempt {
    fn from(givens: Grid) -> Self {
        Self { work: Work::none(&givens), givens, guesses: Vec::new() }
    }
}

impl Attempt {
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's digits together.
    pub fn position(&self) -> &Grid {
        &self.work.position
    }

    pub fn cells(&self) -> Range<usize> {
        0..self.givens.size().cells()
    }

    /// 0 if the cell is empty.
    pub fn digit(&self, cell: usize) -> u8 {
        self.work.position.cells()[cell]
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.givens.cells()[cell] != 0
    }

    /// The cells that the player has filled.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        self.givens.empty_cells().filter(|&cell| self.digit(cell) != 0)
    }

    pub fn marks(&self, cell: usize) -> u16 {
        self.work.marks[cell]
    }

    pub fn crossed_off(&self, cell: usize) -> u16 {
        self.work.crossed_off[cell]
    }

    /// The digits that repeat nothing in an empty cell, less those that are disproved or crossed off.
    pub fn candidates(&self, cell: usize) -> u16 {
        if self.digit(cell) != 0 {
            return 0;
        }
        self.work.position.candidates(cell) & !self.work.disproved[cell] & !self.work.crossed_off[cell]
    }

    /// How many cells hold a digit of the player's, marks, or a digit that is crossed off.
    pub fn cells_worked(&self) -> usize {
        let is_worked = |&cell: &usize| self.digit(cell) != 0 || self.marks(cell) != 0 || self.crossed_off(cell) != 0;
        self.givens.empty_cells().filter(is_worked).count()
    }

    pub fn has_work(&self) -> bool {
        self.cells_worked() > 0
    }

    pub fn is_solved(&self) -> bool {
        !self.position().cells().contains(&0) && !self.position().has_repeat()
    }

    /// Why the grid cannot be finished from here, if that can be seen without searching.
    pub fn contradiction(&self) -> Option<Cause> {
        Cause::find(self.position(), |cell| self.candidates(cell))
    }

    /// The cells in which the player's digit is not the solution's.
    pub fn mistakes(&self, solution: &Grid) -> Vec<usize> {
        self.filled().filter(|&cell| self.digit(cell) != solution.cells()[cell]).collect()
    }

    /// The same work on corrected givens, of the same size. Only what lies under a given is lost.
    pub fn with_givens(&self, givens: Grid) -> Self {
        let mut guesses = Vec::new();
        for guess in self.guesses.iter().filter(|guess| givens.cells()[guess.cell] == 0) {
            guesses.push(Guess { before: Arc::new(guess.before.moved_to(&self.givens, &givens)), ..*guess });
        }
        Self { work: self.work.moved_to(&self.givens, &givens), givens, guesses }
    }

    /// Writes a digit in a cell that is neither a given nor a guess. 0 empties it.
    pub fn write(&mut self, cell: usize, digit: u8) {
        if digit != self.digit(cell) {
            // A digit that was rubbed out must not come back with the next backtrack.
            for guess in self.guesses.iter_mut().filter(|guess| guess.before.position.cells()[cell] != 0) {
                Arc::make_mut(&mut guess.before).position.set(cell, 0);
            }
        }
        self.work.write(cell, digit);
    }

    /// Sets or clears a pencil mark in an empty cell.
    pub fn toggle_mark(&mut self, cell: usize, digit: u8) {
        self.work.marks[cell] ^= digit_bit(digit);
    }

    /// A cell that loses candidates gets the rest as marks, so that the gain can be seen, and is saved.
    pub fn make(&mut self, conclusion: &Conclusion) {
        match conclusion {
            &Conclusion::Place { cell, digit } => self.write(cell, digit),
            Conclusion::Remove(removals) => {
                for &(cell, digits) in removals {
                    self.work.disproved[cell] |= digits;
                    let left = self.marks(cell) & !digits;
                    self.work.marks[cell] = if left == 0 { self.candidates(cell) } else { left };
                }
            }
        }
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn is_guess(&self, cell: usize) -> bool {
        self.guesses.iter().any(|guess| guess.cell == cell)
    }

    /// Which guess the digit in a cell rests on, counted from 1. It is 0 for a digit that was there before any guess.
    pub fn depth_of(&self, cell: usize) -> usize {
        self.guesses.iter().take_while(|guess| guess.before.position.cells()[cell] == 0).count()
    }

    /// Writes a digit such that it can be taken back with all that follows. The cell is neither a given nor a guess.
    pub fn guess(&mut self, cell: usize, digit: u8) {
        if self.digit(cell) != 0 {
            self.write(cell, 0);
        }
        self.guesses.push(Guess { cell, digit, before: Arc::new(self.work.clone()) });
        self.work.write(cell, digit);
    }

    /// Takes back the last guess and all that followed, and crosses its digit off.
    pub fn backtrack(&mut self) -> Option<Guess> {
        let guess = self.guesses.pop()?;
        self.work = Work::clone(&guess.before);
        self.work.crossed_off[guess.cell] |= digit_bit(guess.digit);
        self.work.marks[guess.cell] &= !digit_bit(guess.digit);
        Some(guess)
    }

    /// Makes the digits that were crossed off in a cell candidates again.
    pub fn uncross(&mut self, cell: usize) {
        self.work.crossed_off[cell] = 0;
    }
}
