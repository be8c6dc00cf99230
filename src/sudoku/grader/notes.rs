//! A grid with the candidates that a player would pencil in, kept in two views so that no technique has to gather them.
//!
//! ```text
//! candidates[cell]       the digits that may go there, a bit each
//! places[unit][digit]    where in the unit the digit may go, a bit each
//! ```
//!
//! Digits count from 0 in here. A filled cell has no candidates, and a digit that a unit holds has no places.

use super::deduction::{Conclusion, Deduction};
use super::layout::{Layout, UNITS, Units};
use super::sets::{is_single, set_of, spread};
use crate::sudoku::{Grid, MOST_CELLS, members};

pub struct Notes {
    pub grid: Grid,
    pub(super) layout: &'static Layout,
    pub(super) candidates: [u16; MOST_CELLS],
    pub(super) places: [[u16; 16]; UNITS],
    /// The units that have changed since they were last searched for hidden singles.
    pub(super) changed: Units,
    empty: usize,
}

impl Notes {
    pub fn new(grid: &Grid) -> Self {
        let layout = Layout::of(grid.size());
        // The digits in each unit. Bit 0 stands for its empty cells.
        let mut held = [0u32; UNITS];
        let mut empty = 0;
        let mut empty_cells = [0u8; MOST_CELLS];
        for (cell, &digit) in grid.cells().iter().enumerate() {
            for position in layout.positions(cell) {
                held[usize::from(position.unit) % UNITS] |= 1 << digit;
            }
            // Listed without a branch, which the processor could not foresee.
            empty_cells[empty % MOST_CELLS] = cell as u8;
            empty += usize::from(digit == 0);
        }
        let mut notes = Self {
            grid: grid.clone(),
            layout,
            candidates: [0; MOST_CELLS],
            places: [[0; 16]; UNITS],
            changed: layout.all,
            empty,
        };
        for cell in empty_cells[..empty].iter().map(|&cell| usize::from(cell)) {
            let positions = layout.positions(cell);
            let seen = positions.iter().fold(0, |seen, position| seen | held[usize::from(position.unit) % UNITS]);
            let candidates = grid.size().all_digits() & !((seen >> 1) as u16);
            notes.candidates[cell] = candidates;
            let spread = spread(candidates);
            for position in positions {
                let places = &mut notes.places[usize::from(position.unit) % UNITS];
                for digit in 0..16 {
                    places[digit] |= spread[digit] & position.place;
                }
            }
        }
        notes
    }

    pub fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match &deduction.conclusion {
            &Conclusion::Place { cell, digit } => self.place(cell, usize::from(digit - 1) % 16),
            Conclusion::Remove(removals) => removals.iter().for_each(|&(cell, digits)| self.strike(cell, digits)),
        }
    }

    pub fn strike(&mut self, cell: usize, digits: u16) {
        self.candidates[cell] &= !digits;
        self.changed.0 |= self.layout.units_of(cell).0;
        let spread = spread(digits);
        for position in self.layout.positions(cell) {
            let places = &mut self.places[usize::from(position.unit) % UNITS];
            for digit in 0..16 {
                places[digit] &= !(spread[digit] & position.place);
            }
        }
    }

    /// Places hidden singles until there is none, and says whether there was one. Their order makes no difference to
    /// where that ends, so this goes round the units, which is quicker than looking for the simplest each time.
    pub fn place_hidden_singles(&mut self) -> bool {
        let before = self.empty;
        while self.changed != Units::NONE && !self.is_full() {
            for unit in std::mem::replace(&mut self.changed, Units::NONE).numbers() {
                while let Some((cell, digit)) = self.hidden_single_in(unit) {
                    self.place(cell, digit);
                }
            }
        }
        self.empty < before
    }

    /// The cell and the digit.
    #[inline]
    pub(super) fn hidden_single_in(&self, unit: usize) -> Option<(usize, usize)> {
        let places = &self.places[unit % UNITS];
        // Unlike `any`, a fold does not branch, and so tests all sixteen at once.
        if !places.iter().fold(false, |any, &places| any | is_single(places)) {
            return None;
        }
        let digit = set_of(places, is_single).trailing_zeros() as usize % 16;
        Some((self.layout.cell(unit, places[digit].trailing_zeros() as usize), digit))
    }

    fn place(&mut self, cell: usize, digit: usize) {
        self.grid.set(cell, digit as u8 + 1);
        self.empty -= 1;
        self.strike(cell, u16::MAX);
        for unit in self.layout.positions(cell).map(|position| usize::from(position.unit) % UNITS) {
            for peer in members(self.places[unit][digit]).map(|place| self.layout.cell(unit, place)) {
                self.candidates[peer] &= !(1 << digit);
                self.changed.0 |= self.layout.units_of(peer).0;
                for position in self.layout.positions(peer) {
                    self.places[usize::from(position.unit) % UNITS][digit] &= !position.place;
                }
            }
        }
    }
}
