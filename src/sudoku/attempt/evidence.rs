//! The cells to light up, so that a deduction can be seen on the grid.

use crate::sudoku::grader::{Conclusion, Deduction, Technique};
use crate::sudoku::{Grid, digits_in};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The digits, or the pattern of candidates, that rule something out.
    pub culprits: Vec<usize>,
    /// Empty cells, each with what is ruled out of it.
    pub ruled_out: Vec<(usize, u16)>,
    /// Not all of it follows from the digits on the grid.
    pub needs_earlier_removals: bool,
}

impl Evidence {
    pub fn of(deduction: &Deduction, position: &Grid) -> Self {
        match &deduction.conclusion {
            &Conclusion::Place { cell, digit } => Self::of_single(deduction, position, cell, digit),
            Conclusion::Remove(removals) => {
                Self { culprits: deduction.cells.clone(), ruled_out: removals.clone(), needs_earlier_removals: false }
            }
        }
    }

    fn of_single(deduction: &Deduction, position: &Grid, target: usize, digit: u8) -> Self {
        let size = position.size();
        let mut evidence = Self::default();
        if deduction.technique == Technique::NakedSingle {
            for other in digits_in(size.all_digits()).filter(|&other| other != digit) {
                evidence.add_culprit(position, target, other);
            }
        } else {
            let unit = deduction.within.iter().flat_map(|unit| size.cells_of(unit));
            for cell in unit.filter(|&cell| cell != target && position.cells()[cell] == 0) {
                evidence.ruled_out.push((cell, deduction.digits));
                evidence.add_culprit(position, cell, digit);
            }
        }
        evidence.culprits.sort_unstable();
        evidence
    }

    /// Adds a cell whose digit keeps `digit` out of `cell`, unless one of the culprits already does.
    fn add_culprit(&mut self, position: &Grid, cell: usize, digit: u8) {
        let peers = position.size().peers_of(cell);
        let holders: Vec<usize> = peers.filter(|&peer| position.cells()[peer] == digit).collect();
        if holders.is_empty() {
            self.needs_earlier_removals = true;
        } else if !holders.iter().any(|holder| self.culprits.contains(holder)) {
            self.culprits.push(holders[0]);
        }
    }
}
