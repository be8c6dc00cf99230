//! How a call went wrong.

use std::collections::HashSet;

use serde_json::Value as Json;

use crate::check::flaws::{Flaw, Marked};
use crate::process::Exceeded;

#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// Those that are extra or repeated are as the solution wrote them.
    Answers {
        missing: Vec<Json>,
        extra: Vec<Json>,
        repeated: Vec<Json>,
    },
    /// Where there is one result.
    Result {
        expected: Json,
        got: Json,
    },
    Crash {
        message: String,
        line: Option<usize>,
    },
    Endless(Exceeded),
    /// It was stopped at the case's budget, and nothing shows that it would never have ended.
    Slow,
}

impl Symptom {
    /// The call was stopped for the work that it took, so its result is not known.
    pub fn ran_out(&self) -> bool {
        matches!(self, Self::Slow | Self::Endless(Exceeded::Steps | Exceeded::Time | Exceeded::Printed))
    }
}

/// `None` if `got` holds each right answer once, and nothing else. Answers with one key count as the same.
pub fn compare_answers(right: &[Json], got: &[Json], key: impl Fn(&Json) -> String) -> Option<Symptom> {
    if right == got {
        return None;
    }
    let marked = Marked::of(right, got, &key);
    let mut missing = Vec::new();
    for (answer, is_missing) in marked.right {
        if is_missing {
            missing.push(answer);
        }
    }
    let mut extra = Vec::new();
    let mut repeated = Vec::new();
    let mut listed = HashSet::new();
    for (answer, flaw) in got.iter().zip(&marked.flaws) {
        let list = match flaw {
            Some(Flaw::Extra) => &mut extra,
            Some(Flaw::Repeated) => &mut repeated,
            _ => continue,
        };
        if listed.insert(key(answer)) {
            list.push(answer.clone());
        }
    }
    let is_right = missing.is_empty() && extra.is_empty() && repeated.is_empty();
    if is_right { None } else { Some(Symptom::Answers { missing, extra, repeated }) }
}
