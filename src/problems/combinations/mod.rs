//! Combinations: every way to choose k of the numbers from 1 to n.

mod bugs;
mod exam;
mod include_exclude;

use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{
    Answer, Arguments, Bug, Family, Moment, Param, ParamType, Spec, Value, Variant, Watchable, sentences, strips,
    take_or_skip,
};
use crate::run::{Board, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::{Refusal, t};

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
    fn needed(&self) -> usize {
        self.k - self.path.len()
    }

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
            strips::count("k", self.path.len(), self.k),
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

pub static SPEC: Spec = Spec {
    name: "combinations",
    leetcode: &[(77, "combinations")],
    family: Family::Combinations,
    params: &[
        Param { name: "n", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } },
        Param { name: "k", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } },
    ],
    example: &["4", "2"],
    exams: &[exam::EXAM],
    strategies: &["loop", take_or_skip::STRATEGY],
    rules: &["too-few-left"],
    bugs: &[Bug { name: "no-copy", example: &["4", "2"] }, Bug { name: "wrong-start", example: &["4", "2"] }],
    build,
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Number(n), Value::Number(k)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let prunes = variant.uses("too-few-left");
    if variant.strategy == Some(take_or_skip::STRATEGY) {
        return Ok(take_or_skip::search(include_exclude::OfSize { k: k as usize, prunes }, (1..=n).collect()));
    }
    Ok(bugs::plant(Combinations { n: n as Choice, k: k as usize, path: Vec::new(), start: 1, prunes }, variant.bug))
}

#[cfg(test)]
mod tests;
