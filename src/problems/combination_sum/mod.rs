//! Combination Sum: candidates that add up to a target. In the first problem each may be used again and again. In the
//! second each is used once, and some may be equal.

use std::rc::Rc;

use crate::lesson::duplicates::{self, Dedupe};
use crate::lesson::notation::{self, joined, list};
use crate::lesson::{
    Answer, Arguments, Bug, Family, Lesson, Moment, Param, ParamType, Spec, Value, Variant, checks, sentences,
};
use crate::run::{Board, Meter, Part, Strip};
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
    /// The next call starts at `i`, not after it, so it may take the same candidate again.
    stays: bool,
    prunes: bool,
    dedupe: Dedupe,
    bug: Option<&'static str>,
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
        } else if self.dedupe.skips(&self.nums, i as usize, start as usize) {
            Test::Reject(duplicates::REASON)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.nums[i as usize]);
        self.total += self.value(i);
        self.start = if self.stays { i } else { i + 1 };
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
        let (total, target, missing) = (self.total, self.target, self.target - self.total);
        match self.path.last().filter(|_| self.bug == Some("wrong-start")) {
            _ if total == target => t!("combination-sum-call-met", target = target),
            _ if total > target => t!("combination-sum-call-past", total = total, target = target),
            Some(&value) if self.stays => t!("combination-sum-call-stays", value = value),
            Some(&value) => t!("combination-sum-call-moves-on", value = value),
            None if frame.first == frame.end => t!("combination-sum-call-spent", missing = missing),
            None => t!("combination-sum-call", total = total, missing = missing, start = frame.first),
        }
    }

    fn explain_cut(&self, i: Choice) -> String {
        let (value, target) = (self.value(i), self.target);
        let sum = if self.path.is_empty() { value.to_string() } else { format!("{} + {value}", self.total) };
        match self.nums[i as usize..].iter().find(|&&later| self.total + i128::from(later) <= target) {
            Some(&lost) => t!("combination-sum-cut-unsorted", sum = sum, target = target, lost = lost),
            None => t!("combination-sum-cut", sum = sum, target = target),
        }
    }
}

impl Lesson for CombinationSum {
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
            let id =
                if self.bug == Some("no-sort") { "combination-sum-start-unsorted" } else { "combination-sum-start" };
            return Some(t!(id, target = self.target));
        };
        duplicates::explain(self, moment, self.bug).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) => Some(self.explain_call(frame)),
            (Kind::Cut, Some(i)) => Some(self.explain_cut(i)),
            (Kind::Place, Some(i)) => Some(t!("combination-sum-place", value = self.value(i), total = self.total)),
            (Kind::Undo, Some(i)) => Some(t!("combination-sum-undo", value = self.value(i), total = self.total)),
            (Kind::Solution, _) if self.bug != Some("no-copy") && !self.path.is_empty() => {
                let (number, sum) = (moment.walk.counts.solutions, joined(&self.path, " + "));
                Some(t!("combination-sum-solution", number = number, sum = sum, target = self.target))
            }
            _ => sentences::of_path(self, moment, list(&self.path), self.bug),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        match moment.reason? {
            duplicates::REASON => duplicates::culprit(self, moment),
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

fn build(input: &Arguments, variant: &Variant, reuse: bool) -> Result<Box<dyn Lesson>, Refusal> {
    let &[Value::Numbers(ref candidates), Value::Number(target)] = &input.0[..] else {
        return Err(Arguments::mismatch());
    };
    if let Some(&value) = candidates.iter().find(|&&value| value < 1) {
        return Err(refusal!("combination-sum-not-positive", value = value));
    }
    if reuse {
        checks::distinct("candidates", candidates, SPEC_2.name)?;
    }
    let (stays, prunes) = (reuse != variant.has("wrong-start"), variant.uses("sum-too-big"));
    if let Some(&least) = candidates.iter().min().filter(|_| stays && target > 0) {
        // The least candidate over and over. Without the rule, the one that passes the target is placed too.
        checks::depth("target", target, (target / least) as u64 + u64::from(!prunes && target % least != 0))?;
    }
    Ok(Box::new(CombinationSum {
        nums: duplicates::sorted(candidates, variant),
        target: target.into(),
        path: Vec::new(),
        total: 0,
        start: 0,
        stays,
        prunes,
        dedupe: if reuse { Dedupe::Never } else { Dedupe::of(variant) },
        bug: variant.bug,
    }))
}

#[cfg(test)]
mod tests;
