//! The counters that are shown beside a run.

use super::board::Role;
use crate::search::Counts;
use crate::words::t;

pub struct Counter {
    pub count: u64,
    pub role: Role,
    /// It follows the count.
    pub word: String,
}

/// What is counted beside the placements and the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Rejections,
    RejectionsAndCuts,
    /// Of a user's program, whose rejections are only those that can be read from its loops.
    Calls,
}

impl Counted {
    pub fn counters(self, counts: Counts) -> Vec<Counter> {
        let calls = Counter { count: counts.calls, role: Role::Plain, word: t!("count-calls", calls = counts.calls) };
        let placed = Counter { count: counts.placements, role: Role::Placed, word: t!("count-placed") };
        let rejections = counts.rejections - counts.cuts;
        let rejected = Counter { count: rejections, role: Role::Rejected, word: t!("count-rejected") };
        let cut = Counter { count: counts.cuts, role: Role::Cut, word: t!("count-cut") };
        let found = Counter { count: counts.solutions, role: Role::Answer, word: t!("count-found") };
        match self {
            Self::Rejections => vec![placed, rejected, found],
            Self::RejectionsAndCuts => vec![placed, rejected, cut, found],
            Self::Calls => vec![calls, placed, found],
        }
    }
}
