//! Combination Sum III: k different digits from 1 to 9 that add up to a target.

mod exam;
mod forms;
mod spec;

use crate::problem_kit::notation::{self, joined, list};
use crate::problem_kit::{Answer, Moment, Watchable, sentences, strips};
use crate::run::{Board, Meter, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// A choice is the digit itself.
#[derive(Clone)]
struct SumOfDigits {
    k: usize,
    target: i64,
    path: Vec<i64>,
    total: i64,
    prunes_by_sum: bool,
    prunes_by_count: bool,
}

impl Problem for SumOfDigits {
    #[inline]
    fn call(&self) -> Call {
        let start = self.path.last().map_or(1, |&last| last as Choice + 1);
        if self.needed() == 0 {
            return Call { answer: self.total == self.target, choices: start..start };
        }
        Call::over(start..10)
    }

    #[inline]
    fn test(&self, i: Choice, _start: Choice) -> Test {
        if self.prunes_by_sum && self.total + i64::from(i) > self.target {
            Test::Cut("sum-too-big")
        } else if self.prunes_by_count && 10 - (i as usize) < self.needed() {
            Test::Cut("too-few-left")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(i.into());
        self.total += i64::from(i);
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.path.pop();
        self.total -= i64::from(i);
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }
}

impl SumOfDigits {
    #[inline]
    fn needed(&self) -> usize {
        self.k - self.path.len()
    }
}

impl Watchable for SumOfDigits {
    fn label(&self, i: Choice) -> String {
        i.to_string()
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
        notation::with_start_and_i(moment, [("total", self.total.to_string()), ("path", list(&self.path))])
    }

    fn board(&self, moment: Moment) -> Board {
        let extra = moment.rejected_for("sum-too-big").map_or(0, i128::from);
        vec![
            Part::Strip(Strip::counting(self, moment, 9)),
            Part::Strip(Strip::path(self, moment)),
            Part::Meter(Meter { title: "total".into(), value: self.total.into(), extra, target: self.target.into() }),
            strips::count_meter("k", self.path.len(), self.k),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let k = self.k;
        let total = self.total;
        let target = self.target;
        let needed = self.needed();
        let Some(frame) = moment.frame else { return Some(t!("combination-sum-3-start", k = k, target = target)) };
        Some(match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.answer => t!("combination-sum-3-call-met", k = k, target = target),
            (Kind::Call, _) if needed == 0 => t!("combination-sum-3-call-missed", total = total, target = target),
            (Kind::Call, _) if frame.first > 9 => t!("combinations-call-spent", needed = needed, n = "9"),
            (Kind::Call, _) => t!("combination-sum-3-call", total = total, needed = needed, start = frame.first),
            (Kind::Cut, Some(i)) if moment.reason == Some("too-few-left") => {
                t!("combinations-too-few-left", i = i, left = 10 - i, needed = needed)
            }
            (Kind::Cut, Some(i)) if total == 0 => t!("combination-sum-cut", sum = i, target = target),
            (Kind::Cut, Some(i)) => t!("combination-sum-cut", sum = format!("{total} + {i}"), target = target),
            (Kind::Place, Some(i)) => t!("combination-sum-place", value = i, total = total),
            (Kind::Undo, Some(i)) => t!("combination-sum-undo", value = i, total = total),
            (Kind::Solution, _) if k > 0 => {
                let number = moment.walk.counts.solutions;
                let sum = joined(&self.path, " + ");
                t!("combination-sum-solution", number = number, sum = sum, target = target)
            }
            _ => return sentences::of_path(self, moment, list(&self.path)),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let fits_alone = moment.reason? == "sum-too-big" && i64::from(moment.choice?) <= self.target;
        if fits_alone { moment.walk.path().pop() } else { None }
    }
}

#[cfg(test)]
mod tests;
