//! Non-decreasing subsequences: two or more of a list's values, in the list's order, that never go down.

mod bugs;
mod exam;
mod forms;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{Answer, Moment, Watchable, duplicates, sentences};
use crate::run::{Board, DUPLICATE, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// A choice is an index into `nums`.
#[derive(Clone)]
struct Subsequences {
    nums: Rc<[i64]>,
    /// Where each value last came before. The list cannot be sorted, so this stands in for each loop's own set.
    previous: Rc<[Option<Choice>]>,
    path: Vec<i64>,
    /// What the next call is handed.
    start: Choice,
}

impl Problem for Subsequences {
    #[inline]
    fn call(&self) -> Call {
        Call { answer: self.path.len() >= 2, choices: self.start..self.nums.len() as Choice }
    }

    #[inline]
    fn test(&self, i: Choice, start: Choice) -> Test {
        if self.path.last().is_some_and(|&last| self.nums[i as usize] < last) {
            Test::Reject("decreasing")
        } else if self.previous[i as usize].is_some_and(|previous| previous >= start) {
            Test::Reject(DUPLICATE)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.nums[i as usize]);
        self.start = i + 1;
    }

    #[inline]
    fn undo(&mut self, _i: Choice) {
        self.path.pop();
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }
}

impl Watchable for Subsequences {
    fn label(&self, i: Choice) -> String {
        self.nums[i as usize].to_string()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, ",")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("start={}", frame.first)
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Numbers(self.path[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = notation::with_start_and_i(moment, [("path", list(&self.path))]);
        if moment.frame.is_some() {
            let tried = moment.walk.branches(moment.walk.depth()).iter().map(|branch| branch.choice);
            let seen = tried.chain(moment.choice_of(Kind::Place)).map(|i| self.label(i));
            variables.push(("seen", format!("{{{}}}", notation::joined(seen, ", "))));
        }
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        vec![Part::Strip(Strip::nums(self, moment, self.nums.len())), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let path = list(&self.path);
        let Some(frame) = moment.frame else { return Some(t!("subsequences-start", nums = list(&*self.nums))) };
        duplicates::explain(self, moment).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.first == frame.end && frame.answer => Some(t!("subsets-call-last", path = path)),
            (Kind::Call, _) if frame.first == frame.end => Some(t!("subsequences-call-spent", path = path)),
            (Kind::Call, _) if frame.answer => Some(t!("subsets-call", path = path, start = frame.first)),
            (Kind::Call, _) => Some(t!("subsequences-call-short", path = path, start = frame.first)),
            (Kind::Reject, Some(i)) => {
                Some(t!("subsequences-decreasing", value = self.label(i), last = *self.path.last()?))
            }
            _ => sentences::of_path(self, moment, path),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        match moment.reason? {
            DUPLICATE => duplicates::tried_before(self, moment),
            _ => moment.walk.path().pop(),
        }
    }
}

#[cfg(test)]
mod tests;
