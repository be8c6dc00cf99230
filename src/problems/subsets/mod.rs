//! Subsets: all of a list's. In the second problem some values may be equal, and no subset may come twice.

mod bugs;
mod exam;
mod include_exclude;

use std::rc::Rc;

use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{
    Answer, Arguments, Bug, Family, Moment, Param, ParamType, Spec, Value, Variant, Watchable, checks, duplicates,
    sentences, take_or_skip, used_array,
};
use crate::run::{Board, DUPLICATE, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::{Refusal, t};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct Subsets {
    nums: Rc<[i64]>,
    path: Vec<i64>,
    /// What the next call is handed.
    start: Choice,
    /// The second problem, in which `nums` is sorted.
    may_repeat: bool,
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
        Answer::Numbers(self.path[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        notation::with_start_and_i(moment, [("path", list(&self.path))])
    }

    fn board(&self, moment: Moment) -> Board {
        vec![Part::Strip(Strip::nums(self, moment, self.nums.len())), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let path = list(&self.path);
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
        moment.reason.and_then(|_| duplicates::culprit(self, moment))
    }
}

pub static SPEC: Spec = Spec {
    name: "subsets",
    leetcode: &[(78, "subsets")],
    family: Family::Subsets,
    params: &[Param { name: "nums", aliases: &[], shape: ParamType::Numbers }],
    example: &["[1,2,3]"],
    exams: &[exam::EXAM],
    strategies: &["loop", take_or_skip::STRATEGY],
    bugs: &[Bug { name: "no-copy", example: &["[1,2,3]"] }, Bug { name: "wrong-start", example: &["[1,2,3]"] }],
    build: |input, variant| build(input, variant, false),
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "subsets-2",
    leetcode: &[(90, "subsets-ii")],
    example: &["[1,2,2]"],
    exams: &[exam::EXAM_2],
    strategies: &["loop", take_or_skip::STRATEGY, used_array::STRATEGY],
    bugs: &[
        Bug { name: "no-copy", example: &["[1,2,2]"] },
        Bug { name: "no-sort", example: &["[2,1,2]"] },
        Bug { name: "no-dedupe", example: &["[1,2,2]"] },
        Bug { name: "wrong-start", example: &["[1,2,2]"] },
        Bug { name: "skip-across-levels", example: &["[1,2,2]"] },
    ],
    build: |input, variant| build(input, variant, true),
    #[cfg(test)]
    oracle: tests::ORACLE_2,
    ..SPEC
};

fn build(input: &Arguments, variant: &Variant, may_repeat: bool) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Numbers(nums)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    if !may_repeat {
        checks::distinct("nums", nums, SPEC_2.name)?;
    }
    let nums = if may_repeat { duplicates::sorted(nums, variant) } else { nums[..].into() };
    let search = Subsets { nums: Rc::clone(&nums), path: Vec::new(), start: 0, may_repeat };
    Ok(match variant.strategy {
        Some(take_or_skip::STRATEGY) => take_or_skip::search(include_exclude::AnySubset, nums),
        Some(used_array::STRATEGY) => used_array::over(search, nums),
        _ => bugs::plant(search, variant.bug),
    })
}

#[cfg(test)]
mod tests;
