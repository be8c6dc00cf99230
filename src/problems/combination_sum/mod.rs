//! Combination Sum: candidates that add up to a target. In the first problem each may be used again and again. In the
//! second each is used once, and some may be equal.

mod bugs;
mod exam;
mod forms;
mod include_exclude;
mod spec;

use std::cmp::Ordering;
use std::rc::Rc;

use crate::problem_kit::notation::{self, joined, list};
use crate::problem_kit::{Answer, Moment, Watchable, duplicates, sentences};
use crate::run::{Board, DUPLICATE, Meter, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::{SPEC, SPEC_2};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct CombinationSum {
    nums: Rc<[i64]>,
    target: i64,
    path: Vec<i64>,
    /// The target less the path's total. Unlike that total, it cannot overflow.
    missing: i64,
    /// What the next call is handed.
    start: Choice,
    /// The first problem, in which a candidate may be taken again.
    reuses: bool,
    prunes: bool,
}

impl Problem for CombinationSum {
    #[inline]
    fn call(&self) -> Call {
        if self.missing <= 0 {
            return Call { answer: self.missing == 0, choices: self.start..self.start };
        }
        Call::over(self.start..self.nums.len() as Choice)
    }

    #[inline]
    fn test(&self, i: Choice, start: Choice) -> Test {
        if self.prunes && self.value(i) > self.missing {
            Test::Cut("sum-too-big")
        } else if !self.reuses && i > start && self.value(i) == self.value(i - 1) {
            Test::Reject(DUPLICATE)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.value(i));
        self.missing -= self.value(i);
        self.start = if self.reuses { i } else { i + 1 };
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.path.pop();
        self.missing += self.value(i);
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }
}

impl CombinationSum {
    #[inline]
    fn value(&self, i: Choice) -> i64 {
        self.nums[i as usize]
    }

    fn total(&self) -> i128 {
        i128::from(self.target) - i128::from(self.missing)
    }

    fn explain_call(&self, frame: &Frame) -> String {
        let total = self.total();
        let target = self.target;
        let missing = self.missing;
        match missing.cmp(&0) {
            Ordering::Equal => t!("combination-sum-call-met", target = target),
            Ordering::Less => t!("combination-sum-call-past", total = total, target = target),
            _ if frame.first == frame.end => t!("combination-sum-call-spent", missing = missing),
            _ => t!("combination-sum-call", total = total, missing = missing, start = frame.first),
        }
    }

    /// `6 + 2`.
    fn sum_with(&self, i: Choice) -> String {
        if self.path.is_empty() { self.label(i) } else { format!("{} + {}", self.total(), self.value(i)) }
    }
}

impl Watchable for CombinationSum {
    fn label(&self, i: Choice) -> String {
        self.value(i).to_string()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, "+")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("start={}", frame.first)
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Numbers(self.path[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        notation::with_start_and_i(moment, [("total", self.total().to_string()), ("path", list(&self.path))])
    }

    fn board(&self, moment: Moment) -> Board {
        let extra = moment.choice_of(Kind::Cut).map_or(0, |i| self.value(i).into());
        vec![
            Part::Strip(Strip::nums(self, moment, self.nums.len())),
            Part::Strip(Strip::path(self, moment)),
            Part::Meter(Meter { title: "total".into(), value: self.total(), extra, target: self.target.into() }),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            return Some(t!("combination-sum-start", target = self.target));
        };
        duplicates::explain(self, moment).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) => Some(self.explain_call(frame)),
            (Kind::Cut, Some(i)) => Some(t!("combination-sum-cut", sum = self.sum_with(i), target = self.target)),
            (Kind::Place, Some(i)) => Some(t!("combination-sum-place", value = self.value(i), total = self.total())),
            (Kind::Undo, Some(i)) => Some(t!("combination-sum-undo", value = self.value(i), total = self.total())),
            (Kind::Solution, _) if !self.path.is_empty() => {
                let number = moment.walk.counts.solutions;
                let sum = joined(&self.path, " + ");
                Some(t!("combination-sum-solution", number = number, sum = sum, target = self.target))
            }
            _ => sentences::of_path(self, moment, list(&self.path)),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        match moment.reason? {
            DUPLICATE => duplicates::culprit(self, moment),
            _ if self.value(moment.choice?) > self.target => None,
            _ => moment.walk.path().pop(),
        }
    }
}

#[cfg(test)]
mod tests;
