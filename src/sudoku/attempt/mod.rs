//! A puzzle with a player's work on it: their digits and their pencil marks.

mod evidence;
mod hint;
mod reasons;
pub mod sdk;

pub use hint::Hint;

use super::{Grid, MOST_CELLS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    givens: Grid,
    /// The givens and the player's digits together.
    position: Grid,
    /// A set of digits for each cell. A filled cell has none.
    marks: [u16; MOST_CELLS],
    /// The candidates that hints have disproved. Marks cannot stand in for these, since a player's may be partial.
    disproved: [u16; MOST_CELLS],
}

impl From<Grid> for Attempt {
    fn from(givens: Grid) -> Self {
        Self { position: givens.clone(), givens, marks: [0; MOST_CELLS], disproved: [0; MOST_CELLS] }
    }
}

impl Attempt {
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn position(&self) -> &Grid {
        &self.position
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.givens.cells()[cell] != 0
    }

    /// The cells that the player has filled.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        self.cells().filter(|&cell| self.position.cells()[cell] != self.givens.cells()[cell])
    }

    pub fn marks(&self, cell: usize) -> u16 {
        self.marks[cell]
    }

    /// The digits that repeat nothing in an empty cell, less those that hints have disproved.
    pub fn candidates(&self, cell: usize) -> u16 {
        if self.position.cells()[cell] == 0 { self.position.candidates(cell) & !self.disproved[cell] } else { 0 }
    }

    /// How many cells hold a digit of the player's, or marks.
    pub fn cells_worked(&self) -> usize {
        self.filled().count() + self.marks.iter().filter(|&&marks| marks != 0).count()
    }

    pub fn has_work(&self) -> bool {
        self.cells_worked() > 0
    }

    pub fn is_solved(&self) -> bool {
        !self.position.cells().contains(&0) && self.position.check().is_ok()
    }

    /// The same work on corrected givens, of the same size. Only what lies under a given is lost.
    pub fn with_givens(&self, givens: Grid) -> Self {
        let mut corrected = Self::from(givens);
        for cell in self.cells() {
            if !corrected.is_given(cell) && !self.is_given(cell) {
                corrected.position.set(cell, self.position.cells()[cell]);
                corrected.marks[cell] = self.marks[cell];
            }
        }
        corrected
    }

    /// Fills a cell that is no given, and rubs the digit out of the marks that it sees. 0 empties the cell.
    pub fn write(&mut self, cell: usize, digit: u8) {
        self.position.set(cell, digit);
        self.marks[cell] = 0;
        if digit > 0 {
            let size = self.givens.size();
            let peers = size.units_of(cell).into_iter().flat_map(|unit| size.cells_of(unit));
            peers.for_each(|peer| self.marks[peer] &= !(1 << (digit - 1)));
        }
    }

    /// For an empty cell.
    pub fn toggle_mark(&mut self, cell: usize, digit: u8) {
        self.marks[cell] ^= 1 << (digit - 1);
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.givens.size().cells()
    }
}

#[cfg(test)]
mod tests;
