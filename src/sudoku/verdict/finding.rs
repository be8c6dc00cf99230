//! A verdict as data.

use super::typos::{FixOutcome, Suspect};
use crate::sudoku::{Cause, Grid};
use crate::words::Refusal;

/// Solutions are counted up to here.
pub const MOST_COUNTED: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The grid that was judged.
    pub grid: Grid,
    pub finding: Finding,
    /// Likeliest first. With no solution, they include every given whose removal makes the puzzle solvable.
    pub suspects: Vec<Suspect>,
    pub inquiry: Inquiry,
}

/// Until it is complete, a verdict is true as far as it goes, but its count and its lists may be short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    UnderWay,
    Stopped,
    Complete,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The search was stopped before it knew.
    Unknown,
    Conflict(Refusal),
    One(Grid),
    /// `count` stops at one past 1,000. `differing` holds the cells on which the solutions do not all agree.
    Several {
        example: Grid,
        count: u64,
        differing: Vec<usize>,
    },
    /// With its cause, if that can be seen without searching.
    Unsolvable(Option<Cause>),
}

impl Verdict {
    /// The solution, or one of several.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.finding {
            Finding::One(solution) | Finding::Several { example: solution, .. } => Some(solution),
            _ => None,
        }
    }

    /// Under a fifth of the cells are given, which is too few for any puzzle.
    pub fn is_barely_begun(&self) -> bool {
        self.grid.givens() * 5 < self.grid.size().cells()
    }

    /// The suspects whose fixes are of the best kind found.
    pub fn prime_suspects(&self) -> &[Suspect] {
        self.suspects.chunk_by(|one, next| one.outcome == next.outcome).next().unwrap_or_default()
    }

    /// Whether a suspect is the likeliest, and at least as likely as its rivals together.
    pub fn is_probable(&self, suspect: &Suspect) -> bool {
        let rivals: u64 = self.prime_suspects().iter().map(|rival| rival.weight).sum();
        let is_convincing = match self.finding {
            // A given that was left out would explain these as well.
            Finding::Several { .. } => suspect.outcome == FixOutcome::Symmetric,
            _ => suspect.outcome >= FixOutcome::OneSolution,
        };
        is_convincing && self.suspects.first() == Some(suspect) && suspect.weight * 2 >= rivals
    }
}
