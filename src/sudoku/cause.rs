//! Why a grid cannot be finished, where that can be seen without searching.

use super::grid::{Conflict, Grid, digit_bit, digits_in};
use super::size::Unit;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Repeat(Conflict),
    NoCandidate { cell: usize },
    NoPlace { digit: u8, unit: Unit },
}

impl Cause {
    /// `candidates` gives the digits that an empty cell may still take.
    pub fn find(grid: &Grid, candidates: impl Fn(usize) -> u16) -> Option<Self> {
        if let Some(&conflict) = grid.conflicts().first() {
            return Some(Self::Repeat(conflict));
        }
        let possible_in = |(cell, &digit): (usize, &u8)| if digit == 0 { candidates(cell) } else { digit_bit(digit) };
        let possible: Vec<u16> = grid.cells().iter().enumerate().map(possible_in).collect();
        if let Some(cell) = possible.iter().position(|&digits| digits == 0) {
            return Some(Self::NoCandidate { cell });
        }
        let size = grid.size();
        for unit in size.units() {
            let with_a_place = size.cells_of(unit).fold(0, |digits, cell| digits | possible[cell]);
            if let Some(digit) = digits_in(size.all_digits() & !with_a_place).next() {
                return Some(Self::NoPlace { digit, unit });
            }
        }
        None
    }

    /// One sentence.
    pub fn in_words(self, grid: &Grid) -> String {
        match self {
            Self::Repeat(conflict) => t!("verdict-repeat", repeat = grid.refuse(conflict).0),
            Self::NoCandidate { cell } => t!("verdict-no-candidate", cell = grid.size().cell_name(cell)),
            Self::NoPlace { digit, unit } => t!("verdict-no-place", digit = grid.symbol(digit), unit = unit.name()),
        }
    }
}
