//! Combination Sum: candidates that add up to a target. In the first problem each may be used again and again. In the
//! second each is used once, and some may be equal.

mod bugs;
mod exam;
mod include_exclude;

use std::cmp::Ordering;
use std::rc::Rc;

use crate::problem_kit::notation::{self, joined, list};
use crate::problem_kit::{
    Answer, Arguments, Bug, Family, Moment, Param, ParamType, Spec, Value, Variant, Watchable, checks, duplicates,
    sentences, take_or_skip, used_array,
};
use crate::run::{Board, DUPLICATE, Meter, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::{Refusal, refusal, t};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct CombinationSum {
    nums: Rc<[i64]>,
    target: i128,
    path: Vec<i64>,
    total: i128,
    /// What the next call is handed.
    start: Choice,
    /// The first problem, in which a candidate may be taken again.
    reuses: bool,
    prunes: bool,
}

impl Problem for CombinationSum {
    #[inline]
    fn call(&self) -> Call {
        if self.total >= self.target {
            return Call { answer: self.total == self.target, choices: self.start..self.start };
        }
        Call::over(self.start..self.nums.len() as Choice)
    }

    #[inline]
    fn test(&self, i: Choice, start: Choice) -> Test {
        if self.prunes && self.total + self.value(i) > self.target {
            Test::Cut("sum-too-big")
        } else if !self.reuses && i > start && self.value(i) == self.value(i - 1) {
            Test::Reject(DUPLICATE)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.nums[i as usize]);
        self.total += self.value(i);
        self.start = if self.reuses { i } else { i + 1 };
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.path.pop();
        self.total -= self.value(i);
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }
}

impl CombinationSum {
    #[inline]
    fn value(&self, i: Choice) -> i128 {
        self.nums[i as usize].into()
    }

    fn explain_call(&self, frame: &Frame) -> String {
        let total = self.total;
        let target = self.target;
        let missing = self.target - self.total;
        match missing.cmp(&0) {
            Ordering::Equal => t!("combination-sum-call-met", target = target),
            Ordering::Less => t!("combination-sum-call-past", total = total, target = target),
            _ if frame.first == frame.end => t!("combination-sum-call-spent", missing = missing),
            _ => t!("combination-sum-call", total = total, missing = missing, start = frame.first),
        }
    }

    /// `6 + 2`.
    fn sum_with(&self, i: Choice) -> String {
        if self.path.is_empty() { self.label(i) } else { format!("{} + {}", self.total, self.value(i)) }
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
        notation::with_start_and_i(moment, [("total", self.total.to_string()), ("path", list(&self.path))])
    }

    fn board(&self, moment: Moment) -> Board {
        let extra = moment.choice.filter(|_| moment.kind == Kind::Cut).map_or(0, |i| self.value(i));
        vec![
            Part::Strip(Strip::nums(self, moment, self.nums.len())),
            Part::Strip(Strip::path(self, moment)),
            Part::Meter(Meter { title: "total".into(), value: self.total, extra, target: self.target }),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            return Some(t!("combination-sum-start", target = self.target));
        };
        duplicates::explain(self, moment).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) => Some(self.explain_call(frame)),
            (Kind::Cut, Some(i)) => Some(t!("combination-sum-cut", sum = self.sum_with(i), target = self.target)),
            (Kind::Place, Some(i)) => Some(t!("combination-sum-place", value = self.value(i), total = self.total)),
            (Kind::Undo, Some(i)) => Some(t!("combination-sum-undo", value = self.value(i), total = self.total)),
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

pub static SPEC: Spec = Spec {
    name: "combination-sum",
    leetcode: &[(39, "combination-sum")],
    family: Family::Combinations,
    params: &[
        Param { name: "candidates", aliases: &["nums"], shape: ParamType::Numbers },
        Param { name: "target", aliases: &[], shape: ParamType::Number { least: i64::MIN, most: i64::MAX } },
    ],
    example: &["[2,3,6,7]", "7"],
    exams: &[exam::EXAM],
    strategies: &["loop", take_or_skip::STRATEGY],
    rules: &["sum-too-big"],
    bugs: &[
        Bug { name: "no-copy", example: &["[2,3,6,7]", "7"] },
        Bug { name: "no-sort", example: &["[3,6,2,7]", "7"] },
        Bug { name: "wrong-start", example: &["[2,3,6,7]", "7"] },
    ],
    build: |input, variant| build(input, variant, true),
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "combination-sum-2",
    leetcode: &[(40, "combination-sum-ii")],
    example: &["[1,3,1,2]", "4"],
    exams: &[exam::EXAM_2],
    strategies: &["loop", used_array::STRATEGY],
    bugs: &[
        Bug { name: "no-copy", example: &["[1,3,1,2]", "4"] },
        Bug { name: "no-sort", example: &["[1,3,1,2]", "4"] },
        Bug { name: "no-dedupe", example: &["[1,3,1,2]", "4"] },
        Bug { name: "wrong-start", example: &["[1,3,1,2]", "4"] },
        Bug { name: "skip-across-levels", example: &["[1,3,1,2]", "4"] },
    ],
    build: |input, variant| build(input, variant, false),
    #[cfg(test)]
    oracle: tests::ORACLE_2,
    ..SPEC
};

fn build(input: &Arguments, variant: &Variant, reuses: bool) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Numbers(ref candidates), Value::Number(target)] = &input.0[..] else {
        return Err(Arguments::mismatch());
    };
    if let Some(&value) = candidates.iter().find(|&&value| value < 1) {
        return Err(refusal!("combination-sum-not-positive", value = value));
    }
    if reuses {
        checks::distinct("candidates", candidates, SPEC_2.name)?;
    }
    // The bug hands down the other problem's start, and so changes how deep the search can go.
    let stays = reuses != variant.has("wrong-start");
    let prunes = variant.uses("sum-too-big");
    if let Some(&least) = candidates.iter().min().filter(|_| stays && target > 0) {
        // The least candidate over and over. Without the rule, the one that passes the target is placed too.
        let taken = (target / least) as u64 + u64::from(!prunes && target % least != 0);
        let skipped = if variant.strategy == Some(take_or_skip::STRATEGY) { candidates.len() as u64 - 1 } else { 0 };
        checks::depth("target", target, taken + skipped)?;
    }
    let nums = duplicates::sorted(candidates, variant);
    let search = CombinationSum {
        nums: Rc::clone(&nums),
        target: target.into(),
        path: Vec::new(),
        total: 0,
        start: 0,
        reuses,
        prunes,
    };
    Ok(match variant.strategy {
        Some(take_or_skip::STRATEGY) => {
            take_or_skip::search(include_exclude::AddingUp { target: target.into(), prunes }, nums)
        }
        Some(used_array::STRATEGY) => used_array::over(search, nums),
        _ => bugs::plant(search, variant.bug),
    })
}

#[cfg(test)]
mod tests;
