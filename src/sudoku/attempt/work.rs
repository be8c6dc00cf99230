//! All that a player has written at one moment. A guess keeps a copy, to go back to.

use crate::sudoku::{Grid, MOST_CELLS, digit_bit};

/// Each array holds a set of digits for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// The givens and the player's digits together.
    pub position: Grid,
    /// Pencil marks. A filled cell has none.
    pub marks: [u16; MOST_CELLS],
    /// The candidates that hints have disproved. Marks cannot stand in for these, since a player's may be partial.
    pub disproved: [u16; MOST_CELLS],
    /// The digits that were guessed and taken back.
    pub crossed_off: [u16; MOST_CELLS],
}

impl Work {
    pub fn none(givens: &Grid) -> Self {
        Self {
            position: givens.clone(),
            marks: [0; MOST_CELLS],
            disproved: [0; MOST_CELLS],
            crossed_off: [0; MOST_CELLS],
        }
    }

    /// Fills a cell, and rubs the digit out of the marks in its row, column and box. 0 empties the cell.
    pub fn write(&mut self, cell: usize, digit: u8) {
        self.position.set(cell, digit);
        self.marks[cell] = 0;
        if digit > 0 {
            self.crossed_off[cell] &= !digit_bit(digit);
            for peer in self.position.size().peers_of(cell) {
                self.marks[peer] &= !digit_bit(digit);
            }
        }
    }

    /// The same work on corrected givens. What lies under a given is lost, and so is what hints had disproved.
    pub fn moved_to(&self, old_givens: &Grid, new_givens: &Grid) -> Self {
        let mut moved = Self::none(new_givens);
        for cell in new_givens.empty_cells().filter(|&cell| old_givens.cells()[cell] == 0) {
            moved.position.set(cell, self.position.cells()[cell]);
            moved.marks[cell] = self.marks[cell];
            moved.crossed_off[cell] = self.crossed_off[cell];
        }
        moved
    }
}
