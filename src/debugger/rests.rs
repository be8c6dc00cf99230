//! The steps on which the automatic pace rests, so that they can be read.

use crate::run::{Kind, Run};

/// The first of each of these gets the longer rest. A return counts only if it is from a dead end.
const FIRSTS: [Kind; 4] = [Kind::Reject, Kind::Cut, Kind::Return, Kind::Undo];
const LONG_REST: f64 = 2.0;
/// The first answer gets the longest rest, the second half of it, the third a third, and so on down to the shortest.
const FIRST_ANSWER_REST: f64 = 3.0;
const SHORTEST_REST: f64 = 0.08;
const ANSWERS_WITH_A_REST: u64 = 100;
/// A first that has not come by this step is no longer looked for, which would slow the search.
const LAST_STEP_FOR_FIRSTS: u64 = 20_000;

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
        let mut kinds = if run.step() < LAST_STEP_FOR_FIRSTS { self.unseen.clone() } else { Vec::new() };
        if run.found() < ANSWERS_WITH_A_REST {
            kinds.push(Kind::Solution);
        }
        kinds
    }

    /// The seconds to rest on this step, if any.
    pub fn take(&mut self, run: &dyn Run) -> Option<f64> {
        let at = run.position();
        match self.unseen.iter().position(|&kind| at.is(kind) && (kind != Kind::Return || run.is_dead_end())) {
            Some(first) => {
                self.unseen.remove(first);
                Some(LONG_REST)
            }
            None if at.is(Kind::Solution) && at.counts.solutions <= ANSWERS_WITH_A_REST => {
                Some((FIRST_ANSWER_REST / at.counts.solutions as f64).max(SHORTEST_REST))
            }
            None => None,
        }
    }
}
