//! Subsets: all of a list's. In the second problem some values may be equal, and no subset may come twice.

mod bugs;
mod exam;
mod forms;
mod include_exclude;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{Answer, Moment, Watchable, duplicates, sentences};
use crate::run::{Board, DUPLICATE, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::{SPEC, SPEC_2};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct Subsets {
    nums: Rc<[i64]>,
    /// Room for all the numbers. The first `length` are the path.
    taken: Vec<i64>,
    length: usize,
    /// What the next call is handed.
    start: Choice,
    /// The second problem, in which `nums` is sorted.
    may_repeat: bool,
}

impl Subsets {
    fn new(nums: Rc<[i64]>, may_repeat: bool) -> Self {
        Self { taken: vec![0; nums.len()], length: 0, start: 0, nums, may_repeat }
    }

    fn path(&self) -> &[i64] {
        &self.taken[..self.length]
    }
}

impl Problem for Subsets {
    #[inline]
    fn call(&self) -> Call {
        Call { answer: true, choices: self.start..self.nums.len() as Choice }
    }

    #[inline]
    fn test(&self, i: Choice, start: Choice) -> Test {
        if self.may_repeat && i > start && self.nums[i as usize] == self.nums[i as usize - 1] {
            Test::Reject(DUPLICATE)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.taken[self.length] = self.nums[i as usize];
        self.length += 1;
        self.start = i + 1;
    }

    #[inline]
    fn undo(&mut self, _i: Choice) {
        self.length -= 1;
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }
}

impl Watchable for Subsets {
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
        Answer::Numbers(self.path().into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        notation::with_start_and_i(moment, [("path", list(self.path()))])
    }

    fn board(&self, moment: Moment) -> Board {
        vec![Part::Strip(Strip::nums(self, moment, self.nums.len())), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let path = list(self.path());
        let Some(frame) = moment.frame else {
            return Some(t!("subsets-start", nums = list(&*self.nums)));
        };
        duplicates::explain(self, moment).or_else(|| match moment.kind {
            Kind::Call if frame.first == frame.end => Some(t!("subsets-call-last", path = path)),
            Kind::Call => Some(t!("subsets-call", path = path, start = frame.first)),
            _ => sentences::of_path(self, moment, path),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        moment.rejected()?;
        duplicates::culprit(self, moment)
    }
}

#[cfg(test)]
mod tests;
