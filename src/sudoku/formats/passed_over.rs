//! The grids that were read and are no new puzzle, so that the user can be told.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    Solution,
    Progress,
    PencilMarks,
    /// A program's answer, in LeetCode's result panel.
    Output,
    /// A program's empty grid, or a table of its own.
    Filler,
}

struct Tally {
    first_line: u64,
    count: u64,
}

/// Its clones share one count, since a long input is read on several threads.
#[derive(Clone, Default)]
pub struct PassedOver(Arc<Mutex<BTreeMap<Why, Tally>>>);

impl PassedOver {
    pub(super) fn add(&self, why: Why, line: u64) {
        let mut tallies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let tally = tallies.entry(why).or_insert(Tally { first_line: line, count: 0 });
        tally.first_line = tally.first_line.min(line);
        tally.count += 1;
    }

    /// A sentence for each kind, of all that has been read so far.
    pub fn notes(&self) -> Vec<String> {
        let tallies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let note = |(why, tally): (&Why, &Tally)| {
            let what = match why {
                Why::Solution => t!("passed-solution"),
                Why::Progress => t!("passed-progress"),
                Why::PencilMarks => t!("passed-pencil-marks"),
                Why::Output => t!("passed-output"),
                Why::Filler => t!("passed-filler"),
            };
            t!("passed-over", line = tally.first_line.to_string(), what = what, more = tally.count - 1)
        };
        tallies.iter().map(note).collect()
    }
}
