//! Comparing what a call gave with the right answers, as LeetCode does.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::cases::{Case, Task};
use super::flaws::{AnswerDiff, Flaw};
use crate::problem_kit::exam::Judge;
use crate::traced::{Exceeded, Response};

/// How a call went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// Those that are extra or repeated are as the solution wrote them.
    Answers {
        missing: Vec<Json>,
        extra: Vec<Json>,
        repeated: Vec<Json>,
    },
    /// Where there is one answer.
    Result {
        expected: Json,
        got: Json,
    },
    Crash {
        message: String,
        line: Option<usize>,
    },
    Endless(Exceeded),
}

impl Task<'_> {
    /// `None` if the reply is right.
    pub fn judge(&self, case: &Case, reply: Response) -> Option<Symptom> {
        let got = match reply {
            Response::Returned { value, .. } => value,
            Response::Crashed { message, line } => {
                return Some(Symptom::Crash { message, line: line.map(|it| it as usize) });
            }
            Response::Endless(limit) => return Some(Symptom::Endless(limit)),
        };
        let is_right = match self.exam.judge {
            Judge::Groups | Judge::Sequences => return compare(self.exam.judge, &case.answers, got),
            // LeetCode takes Python's `None`, 0 and 1 for the truth values that they stand for.
            Judge::Exists if got.is_null() || got == 0 => case.answers.is_empty(),
            Judge::Exists if got == 1 => !case.answers.is_empty(),
            Judge::Filled => (self.exam.broken_rule)(&case.input.0, &got).is_none(),
            _ => got == self.expected(case),
        };
        (!is_right).then(|| Symptom::Result { expected: self.expected(case), got })
    }

    /// What a right solution returns.
    pub fn expected(&self, case: &Case) -> Json {
        let first = || case.answers.first().cloned().unwrap_or_default();
        match self.exam.judge {
            Judge::Groups | Judge::Sequences => json!(case.answers),
            Judge::Count => json!(case.answers.len()),
            Judge::Exists => json!(!case.answers.is_empty()),
            Judge::First => first(),
            Judge::Filled => {
                let cells = Vec::from_iter(first().as_str().unwrap_or_default().chars());
                json!(Vec::from_iter(cells.chunks(cells.len().isqrt().max(1))))
            }
        }
    }
}

/// A list of answers beside the right ones.
pub struct Marked {
    /// For each answer of the list, what is wrong with it.
    pub flaws: Vec<Option<Flaw>>,
    /// Each right answer, and whether the list lacks it.
    pub right: Vec<(Json, bool)>,
}

impl Marked {
    pub(super) fn of(judge: Judge, right: &[Json], got: &[Json]) -> Self {
        let keys: Vec<String> = right.iter().map(|answer| key(judge, answer)).collect();
        let wanted: HashSet<&String> = keys.iter().collect();
        let diff = AnswerDiff::of(got.iter().map(|answer| key(judge, answer)), |key| wanted.contains(key));
        let right = right.iter().cloned().zip(keys.iter().map(|key| diff.is_missing(key))).collect();
        Self { flaws: diff.flaws, right }
    }
}

/// The same text for answers that count as the same.
pub fn key(judge: Judge, answer: &Json) -> String {
    let mut answer = answer.clone();
    if let (Judge::Groups, Some(items)) = (judge, answer.as_array_mut()) {
        items.sort_by_key(Json::as_i64);
    }
    answer.to_string()
}

fn compare(judge: Judge, right: &[Json], got: Json) -> Option<Symptom> {
    let got = match got {
        Json::Array(answers) => answers,
        // LeetCode takes these for an empty list.
        nothing if nothing.is_null() || nothing == "" => Vec::new(),
        other => return Some(Symptom::Answers { missing: right.into(), extra: vec![other], repeated: Vec::new() }),
    };
    let marked = Marked::of(judge, right, &got);
    let [extra, repeated]: [Vec<Json>; 2] = [Flaw::Extra, Flaw::Repeated].map(|wanted| {
        let flawed = got.iter().zip(&marked.flaws).filter(|(_, flaw)| **flaw == Some(wanted));
        let mut seen = HashSet::new();
        flawed.map(|(answer, _)| answer.clone()).filter(|answer| seen.insert(key(judge, answer))).collect()
    });
    let missing =
        Vec::from_iter(marked.right.into_iter().filter_map(|(answer, is_missing)| is_missing.then_some(answer)));
    (missing.len() + extra.len() + repeated.len() > 0).then_some(Symptom::Answers { missing, extra, repeated })
}
