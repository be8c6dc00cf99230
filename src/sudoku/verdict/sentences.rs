//! A verdict in words. Scripts look for the headline's phrase, so no other sentence may hold one of the four.

use super::{Cause, Finding, Fix, MOST_COUNTED, Suspect, Verdict};
use crate::sudoku::digit_char;
use crate::words::t;

/// More cells than this are counted rather than named.
const MOST_NAMED: usize = 6;

impl Verdict {
    /// A few words.
    pub fn headline(&self) -> String {
        match &self.finding {
            Finding::Unknown => t!("verdict-unknown"),
            Finding::Conflict(_) => t!("verdict-conflict"),
            Finding::One(_) => t!("verdict-one"),
            Finding::Several { count, .. } if *count > MOST_COUNTED => t!("verdict-countless", count = MOST_COUNTED),
            Finding::Several { count, .. } if self.complete => t!("verdict-several", count = *count),
            Finding::Several { count, .. } => t!("verdict-at-least", count = *count),
            Finding::Unsolvable { .. } => t!("verdict-none"),
        }
    }

    /// Up to three sentences to go under the headline, the most useful first.
    pub fn details(&self) -> Vec<String> {
        match &self.finding {
            Finding::Unknown => vec![t!("verdict-cut-short")],
            Finding::Conflict(conflict) => vec![t!("verdict-repeat", repeat = &conflict.0)],
            Finding::One(_) => Vec::new(),
            Finding::Several { differing, .. } => vec![self.differences(differing)],
            Finding::Unsolvable { cause, suspects } => {
                cause.map(|cause| self.cause(cause)).into_iter().chain(self.blame(suspects)).collect()
            }
        }
    }

    fn name(&self, cell: usize) -> String {
        self.grid.size().cell_name(cell)
    }

    fn names(&self, cells: impl Iterator<Item = usize>) -> String {
        cells.take(MOST_NAMED).map(|cell| self.name(cell)).collect::<Vec<_>>().join(" ")
    }

    fn differences(&self, cells: &[usize]) -> String {
        match cells.len() {
            count if !self.complete => t!("verdict-differ-at-least", count = count),
            ..=MOST_NAMED => t!("verdict-differ-at", cells = self.names(cells.iter().copied())),
            count => t!("verdict-differ-in", count = count),
        }
    }

    fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::NoCandidate { cell } => t!("verdict-no-candidate", cell = self.name(cell)),
            Cause::NoPlace { digit, unit } => t!("verdict-no-place", digit = digit_char(digit), unit = unit.name()),
        }
    }

    fn blame(&self, suspects: &[Suspect]) -> Vec<String> {
        let Some((likeliest, others)) = suspects.split_first() else {
            return vec![if self.complete { t!("verdict-no-suspect") } else { t!("verdict-looking") }];
        };
        let cells = self.names(others.iter().map(|suspect| suspect.cell));
        let rest = match others.len() {
            _ if !self.complete => t!("verdict-looking-on"),
            0 => t!("verdict-only-suspect"),
            1..=MOST_NAMED => t!("verdict-others", cells = cells),
            count => t!("verdict-many-others", cells = cells, more = count - MOST_NAMED),
        };
        vec![self.advice(likeliest), rest]
    }

    /// What to do about one suspect.
    pub fn advice(&self, suspect: &Suspect) -> String {
        let (cell, typed) = (self.name(suspect.cell), digit_char(self.grid.cells()[suspect.cell]));
        match suspect.fix {
            Fix::Move(to) => t!("verdict-move", cell = cell, typed = typed, to = self.name(to)),
            Fix::Digit(digit) if suspect.exact => {
                t!("verdict-probably", cell = cell, typed = typed, digit = digit_char(digit))
            }
            Fix::Digit(digit) => t!("verdict-perhaps", cell = cell, typed = typed, digit = digit_char(digit)),
        }
    }
}
