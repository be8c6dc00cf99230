//! What to tell a player who is stuck.

use super::Attempt;
use crate::sudoku::Grid;
use crate::sudoku::grader::{Conclusion, Deduction, Difficulty, Notes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This cell holds a wrong digit. Nothing can be deduced from a wrong position.
    Mistake(usize),
    Deduction(Deduction),
    /// The techniques have run out. This cell has the fewest candidates, so it is the one to guess at.
    Guess(usize),
}

impl Attempt {
    /// The cells in which the player's digit is not the solution's.
    pub fn mistakes(&self, solution: &Grid) -> Vec<usize> {
        self.filled().filter(|&cell| self.position.cells()[cell] != solution.cells()[cell]).collect()
    }

    /// `None` once the grid is full and right. Removals that the player's marks show already are taken as known.
    pub fn hint(&mut self, solution: &Grid) -> Option<Hint> {
        if let Some(&cell) = self.mistakes(solution).first() {
            return Some(Hint::Mistake(cell));
        }
        let mut notes = Notes::new(&self.position);
        self.cells().for_each(|cell| notes.strike(cell, self.disproved[cell]));
        while let Some(deduction) = notes.advance(Difficulty::Hard) {
            let is_known = |&(cell, digits): &(usize, u16)| self.marks[cell] != 0 && self.marks[cell] & digits == 0;
            match &deduction.conclusion {
                Conclusion::Remove(removals) if removals.iter().all(is_known) => {
                    removals.iter().for_each(|&(cell, digits)| self.disproved[cell] |= digits);
                }
                _ => return Some(Hint::Deduction(deduction)),
            }
        }
        // As the strategy `fewest-candidates` chooses, so that watching it starts with this cell.
        let empty = self.cells().filter(|&cell| self.position.cells()[cell] == 0);
        empty.min_by_key(|&cell| self.position.candidates(cell).count_ones()).map(Hint::Guess)
    }

    /// A cell that loses candidates gets the rest as marks, so that the gain can be seen, and is saved.
    pub fn make(&mut self, conclusion: &Conclusion) {
        match conclusion {
            &Conclusion::Place { cell, digit } => self.write(cell, digit),
            Conclusion::Remove(removals) => {
                for &(cell, digits) in removals {
                    self.disproved[cell] |= digits;
                    let left = self.marks[cell] & !digits;
                    self.marks[cell] = if left == 0 { self.candidates(cell) } else { left };
                }
            }
        }
    }
}
