//! The steps on which the automatic pace rests, so that they can be read.

use crate::run::{Kind, Run};

/// The first of each of these gets the longer rest. A return counts only if it is from a dead end.
const FIRSTS: [Kind; 4] = [Kind::Reject, Kind::Cut, Kind::Return, Kind::Undo];
const LONG_REST: f64 = 2.5;
/// The first few answers get a shorter one.
const ANSWERS: (u64, f64) = (3, 1.2);
/// A first that has not come by this step is no longer looked for, which would slow the search.
const PATIENCE: u64 = 20_000;

pub(super) struct Rests {
    unseen: Vec<Kind>,
}

impl Default for Rests {
    fn default() -> Self {
        Self { unseen: FIRSTS.into() }
    }
}

impl Rests {
    /// The kinds of step that may earn a rest from here on.
    pub fn kinds(&self, run: &dyn Run) -> Vec<Kind> {
        let firsts = self.unseen.iter().copied().filter(|_| run.step() < PATIENCE);
        firsts.chain((run.found() < ANSWERS.0).then_some(Kind::Solution)).collect()
    }

    /// The seconds to rest on this step, if any.
    pub fn take(&mut self, run: &dyn Run) -> Option<f64> {
        let at = run.position();
        match self.unseen.iter().position(|&kind| at.is(kind) && (kind != Kind::Return || run.is_dead_end())) {
            Some(first) => {
                self.unseen.remove(first);
                Some(LONG_REST)
            }
            None => (at.is(Kind::Solution) && at.counts.solutions <= ANSWERS.0).then_some(ANSWERS.1),
        }
    }
}
