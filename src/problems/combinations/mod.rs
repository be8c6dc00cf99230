//! Combinations: every way to choose k of the numbers from 1 to n.

mod bugs;
mod exam;
mod forms;
mod include_exclude;
mod spec;

use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{Answer, Moment, Watchable, sentences, strips};
use crate::run::{Board, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// A choice is the number itself.
#[derive(Clone)]
struct Combinations {
    n: Choice,
    k: usize,
    path: Vec<i64>,
    /// What the next call is handed.
    start: Choice,
    prunes: bool,
}

impl Problem for Combinations {
    #[inline]
    fn call(&self) -> Call {
        if self.needed() == 0 {
            return Call { answer: true, choices: self.start..self.start };
        }
        Call::over(self.start..self.n + 1)
    }

    #[inline]
    fn test(&self, i: Choice, _start: Choice) -> Test {
        if self.prunes && self.left_from(i) < self.needed() { Test::Cut("too-few-left") } else { Test::Fits }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(i.into());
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

impl Combinations {
    #[inline]
    fn needed(&self) -> usize {
        self.k - self.path.len()
    }

    #[inline]
    fn left_from(&self, i: Choice) -> usize {
        (self.n + 1 - i) as usize
    }
}

impl Watchable for Combinations {
    fn label(&self, i: Choice) -> String {
        i.to_string()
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
        notation::with_start_and_i(moment, [("path", list(&self.path))])
    }

    fn board(&self, moment: Moment) -> Board {
        vec![
            Part::Strip(Strip::counting(self, moment, self.n)),
            Part::Strip(Strip::path(self, moment)),
            strips::count_meter("k", self.path.len(), self.k),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("combinations-start", n = self.n, k = self.k)) };
        let start = frame.first;
        let needed = self.needed();
        Some(match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.answer => t!("combinations-call-full", k = self.k),
            (Kind::Call, _) if start > self.n => t!("combinations-call-spent", needed = needed, n = self.n),
            (Kind::Call, _) => t!("combinations-call", needed = needed, start = start, n = self.n),
            (Kind::Cut, Some(i)) => t!("combinations-too-few-left", i = i, left = self.left_from(i), needed = needed),
            _ => return sentences::of_path(self, moment, list(&self.path)),
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}

#[cfg(test)]
mod tests;
