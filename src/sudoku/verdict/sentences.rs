//! A verdict in words. Scripts look for the headline's phrase, so no other sentence may hold one of the four.

use super::finding::{Finding, Inquiry, MOST_COUNTED, Verdict};
use super::typos::{Fix, FixOutcome, Suspect};
use crate::sudoku::Shift;
use crate::words::t;

/// More cells than this are counted rather than named.
const MOST_NAMED: usize = 4;

impl Verdict {
    /// A few words.
    pub fn headline(&self) -> String {
        match &self.finding {
            Finding::Unknown => t!("verdict-unknown"),
            Finding::Conflict(_) => t!("verdict-conflict"),
            Finding::One(_) => t!("verdict-one"),
            Finding::Several { count, .. } if *count > MOST_COUNTED => t!("verdict-countless", count = MOST_COUNTED),
            Finding::Several { count, .. } if self.inquiry == Inquiry::Complete => {
                t!("verdict-several", count = *count)
            }
            Finding::Several { count, .. } => t!("verdict-at-least", count = *count),
            Finding::Unsolvable(_) => t!("verdict-none"),
        }
    }

    /// What was found, with no blame on any given.
    pub fn finding_in_words(&self) -> Option<String> {
        match &self.finding {
            Finding::Unknown => Some(t!("verdict-cut-short")),
            Finding::Conflict(conflict) => Some(t!("verdict-repeat", repeat = &conflict.0)),
            Finding::One(_) => None,
            Finding::Several { differing, .. } => Some(self.differences(differing)),
            Finding::Unsolvable(cause) => cause.map(|cause| cause.in_words(&self.grid)),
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
            count if self.inquiry != Inquiry::Complete => t!("verdict-differ-at-least", count = count),
            ..=MOST_NAMED => t!("verdict-differ-at", cells = self.names(cells.iter().copied())),
            count => t!("verdict-differ-in", count = count),
        }
    }

    /// The likeliest suspect, and a word on the others.
    pub fn blame(&self) -> Vec<String> {
        let is_unsolvable = matches!(self.finding, Finding::Unsolvable(_));
        let Some((likeliest, others)) = self.suspects.split_first() else {
            return match self.inquiry {
                _ if !is_unsolvable => Vec::new(),
                Inquiry::UnderWay => vec![t!("verdict-looking")],
                Inquiry::Stopped => vec![t!("verdict-gave-up")],
                Inquiry::Complete => vec![t!("verdict-no-suspect")],
            };
        };
        let mut others: Vec<usize> =
            others.iter().map(|other| other.cell).filter(|&cell| cell != likeliest.cell).collect();
        others.dedup();
        let cells = self.names(others.iter().copied());
        let rest = match (self.inquiry, others.len()) {
            _ if likeliest.outcome == FixOutcome::Symmetric && self.is_probable(likeliest) => None,
            (Inquiry::UnderWay, _) => Some(t!("verdict-looking-on")),
            (Inquiry::Stopped, _) => Some(t!("verdict-stopped")),
            (_, 0) => is_unsolvable.then(|| t!("verdict-only-suspect")),
            (_, 1..=MOST_NAMED) => Some(t!("verdict-others", cells = cells)),
            (_, count) => Some(t!("verdict-many-others", cells = cells, more = count - MOST_NAMED)),
        };
        [self.advice(likeliest)].into_iter().chain(rest).collect()
    }

    /// The other digits that mend the puzzle as well in that cell. Only its source can tell which was meant.
    fn rival_digits(&self, suspect: &Suspect) -> Vec<String> {
        let mut rivals = Vec::new();
        for other in self.suspects.iter().filter(|other| other.cell == suspect.cell && other.fix != suspect.fix) {
            if let Fix::Digit(digit) = other.fix {
                rivals.push(self.grid.symbol(digit).to_string());
            }
        }
        rivals
    }

    /// What to do about one suspect.
    pub fn advice(&self, suspect: &Suspect) -> String {
        let size = self.grid.size();
        let cell = self.name(suspect.cell);
        let typed = self.grid.symbol(self.grid.cells()[suspect.cell]);
        let sure = if self.is_probable(suspect) { "yes" } else { "no" };
        match suspect.fix {
            Fix::Move(to) => t!("verdict-move", sure = sure, cell = cell, typed = typed, to = self.name(to)),
            Fix::Digit(digit) if suspect.outcome == FixOutcome::Solvable => {
                t!("verdict-perhaps", cell = cell, typed = typed, digit = self.grid.symbol(digit))
            }
            Fix::Digit(digit) => {
                let digit = self.grid.symbol(digit);
                let advice = t!("verdict-digit", sure = sure, cell = cell, typed = typed, digit = digit);
                match &self.rival_digits(suspect)[..] {
                    [] => advice,
                    rivals => t!("verdict-rival-digits", advice = advice, digits = rivals.join(&t!("list-comma"))),
                }
            }
            Fix::Shift { shift, end } => {
                let way = if shift == Shift::Push { "right" } else { "left" };
                let id = if end - suspect.cell <= size.side() { "verdict-row-shifted" } else { "verdict-rest-shifted" };
                t!(id, sure = sure, row = suspect.cell / size.side() + 1, cell = cell, way = way)
            }
        }
    }
}
