//! The cells to light up, so that a deduction can be seen on the grid.

use super::Attempt;
use crate::sudoku::digits_in;
use crate::sudoku::grader::{Conclusion, Deduction, Technique};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct HintEvidence {
    /// The digits, or the pattern of candidates, that rule something out.
    pub culprits: Vec<usize>,
    /// Empty cells, each with what is ruled out of it.
    pub ruled_out: Vec<(usize, u16)>,
    /// Not all of it follows from the digits on the grid.
    pub needs_earlier_hints: bool,
}

impl Attempt {
    pub fn evidence(&self, deduction: &Deduction) -> HintEvidence {
        let size = self.givens.size();
        let (target, digit) = match &deduction.conclusion {
            &Conclusion::Place { cell, digit } => (cell, digit),
            Conclusion::Remove(removals) => {
                return HintEvidence {
                    culprits: deduction.cells.clone(),
                    ruled_out: removals.clone(),
                    ..HintEvidence::default()
                };
            }
        };
        let mut evidence = HintEvidence::default();
        if deduction.technique == Technique::NakedSingle {
            digits_in(size.all_digits())
                .filter(|&other| other != digit)
                .for_each(|other| self.blame(target, other, &mut evidence));
        } else {
            let others = deduction.within.iter().flat_map(|unit| size.cells_of(unit));
            for cell in others.filter(|&cell| cell != target && self.position.cells()[cell] == 0) {
                evidence.ruled_out.push((cell, deduction.digits));
                self.blame(cell, digit, &mut evidence);
            }
        }
        evidence.culprits.sort_unstable();
        evidence
    }

    /// Adds a digit on the grid that keeps its like out of `cell`, unless one that is lit already does.
    fn blame(&self, cell: usize, digit: u8, evidence: &mut HintEvidence) {
        let size = self.givens.size();
        let peers = size.units_of(cell).into_iter().flat_map(|unit| size.cells_of(unit));
        let holders: Vec<usize> = peers.filter(|&peer| self.position.cells()[peer] == digit).collect();
        if !holders.iter().any(|holder| evidence.culprits.contains(holder)) {
            evidence.culprits.extend(holders.first());
            evidence.needs_earlier_hints |= holders.is_empty();
        }
    }
}
