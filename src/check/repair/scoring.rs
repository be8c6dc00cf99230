//! How near a solution comes to being right, on a few quick cases.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::Value as Json;

use crate::check::exam::{Case, Symptom};
use crate::check::grading::Failed;

/// The mark of a call that gives a result, however wrong. A crash or an endless call gets 0, and a right result 1.
const MARK_FOR_FINISHING: f32 = 0.1;
/// The most that a list with something wrong in it can get.
const BEST_WRONG_MARK: f32 = 0.9;
/// How much the cases with no answer count, where the others show by themselves whether a search finds too much.
const WEIGHT_OF_FINDING_NOTHING: f32 = 0.25;
/// Answers that differ only in these, or in their order, are nearly the same. So many of each side are compared.
const PUNCTUATION: &str = "[]\", .";
const MOST_COMPARED: usize = 50;
/// The samples are at most this many, and together take a right search at most this many steps.
const MOST_SAMPLES: usize = 36;
const STEPS_OF_ALL_SAMPLES: u64 = 4000;

/// One case, and perhaps one to call before it.
#[derive(Clone)]
pub struct Sample {
    pub after: Option<Case>,
    pub case: Case,
}

/// The one that failed, and small cases of every size, the quickest first.
pub fn samples(failed: &Failed, cases: &[Case]) -> Vec<Sample> {
    let mut small: Vec<&Case> = cases.iter().filter(|it| it.is_small() && it.input != failed.case.input).collect();
    small.sort_by_key(|case| case.steps);
    let mut samples = vec![Sample { after: failed.after.clone(), case: failed.case.clone() }];
    let mut steps = 0;
    for case in small.iter().step_by(small.len().div_ceil(MOST_SAMPLES).max(1)) {
        steps += case.steps;
        if steps <= STEPS_OF_ALL_SAMPLES {
            samples.push(Sample { after: None, case: (*case).clone() });
        }
    }
    samples
}

/// From 0 to 1.
pub fn mark(expected: &Json, symptom: Option<&Symptom>) -> f32 {
    let nearness = match symptom {
        None => return 1.0,
        Some(Symptom::Crash { .. } | Symptom::Endless(_) | Symptom::Slow) => return 0.0,
        Some(Symptom::Answers { missing, extra, repeated }) => {
            let expected = expected.as_array().map_or(0, Vec::len);
            let right = expected.saturating_sub(missing.len());
            // One more on each side tells few wrong answers from many, where none is right.
            let earned = 2 * right + nearly_right(missing, extra) + 1;
            share(earned, 2 * (expected + extra.len()) + repeated.len() + 1) - share(1, 2 * expected + 2)
        }
        Some(Symptom::Result { expected, got }) => nearness(expected, got),
    };
    MARK_FOR_FINISHING + (BEST_WRONG_MARK - MARK_FOR_FINISHING) * nearness.max(0.0)
}

/// How many of the extra answers are a missing one in another form or order, as `"a b "` is of `"a b"`.
fn nearly_right(missing: &[Json], extra: &[Json]) -> usize {
    if missing.is_empty() || extra.is_empty() {
        return 0;
    }
    let letters = |answer: &Json| {
        let mut letters: Vec<char> = answer.to_string().chars().filter(|&it| !PUNCTUATION.contains(it)).collect();
        letters.sort_unstable();
        letters
    };
    in_common(missing.iter().take(MOST_COMPARED).map(letters), extra.iter().take(MOST_COMPARED).map(letters))
}

/// Of a wrong result, from 0 to 1.
fn nearness(expected: &Json, got: &Json) -> f32 {
    if let Some((expected, got)) = count_in(expected).zip(count_in(got)) {
        return share(expected.min(got), expected.max(got));
    }
    match (expected, got) {
        (Json::String(expected), Json::String(got)) => {
            let shared = in_common(expected.lines().map(str::trim), got.lines().map(str::trim));
            share(2 * shared, expected.lines().count() + got.lines().count())
        }
        (Json::Array(_), Json::Array(_)) => share(1, 1 + differences(expected, got)),
        _ => 0.0,
    }
}

/// A number that is returned or printed.
fn count_in(result: &Json) -> Option<usize> {
    match result {
        Json::String(printed) => printed.trim().parse().ok(),
        _ => result.as_u64()?.try_into().ok(),
    }
}

/// How many cells of a grid, or items of a list, are not the right ones.
fn differences(expected: &Json, got: &Json) -> usize {
    match expected.as_array() {
        Some(items) => items.iter().enumerate().map(|(index, item)| differences(item, &got[index])).sum(),
        None => usize::from(expected != got),
    }
}

/// Each item is matched at most once.
fn in_common<T: Hash + Eq>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> usize {
    let mut unmatched: HashMap<T, usize> = HashMap::new();
    for item in one {
        *unmatched.entry(item).or_default() += 1;
    }
    let mut matched = 0;
    for item in other {
        if let Some(left @ 1..) = unmatched.get_mut(&item) {
            *left -= 1;
            matched += 1;
        }
    }
    matched
}

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// From 0 to 1. To find nothing, or to say yes to everything, passes many cases. So the cases that have an answer and
/// those that have none are averaged apart, and multiplied.
pub fn score(samples: &[Sample], marks: &[f32]) -> f32 {
    let average = |with_answers: bool| {
        let marked = samples.iter().zip(marks).filter(|(sample, _)| has_answer(&sample.case.expected) == with_answers);
        let marks: Vec<f32> = marked.map(|(_, &mark)| mark).collect();
        if marks.is_empty() { 1.0 } else { marks.iter().sum::<f32>() / marks.len() as f32 }
    };
    let is_yes_or_no = samples.iter().any(|sample| sample.case.expected.is_boolean());
    let weight = if is_yes_or_no { 1.0 - MARK_FOR_FINISHING } else { WEIGHT_OF_FINDING_NOTHING };
    average(true) * (1.0 - weight + weight * average(false))
}

pub fn has_answer(result: &Json) -> bool {
    match result {
        Json::Null => false,
        Json::Bool(is_found) => *is_found,
        Json::Array(answers) => !answers.is_empty(),
        Json::String(printed) => !matches!(printed.trim(), "" | "0"),
        _ => *result != 0,
    }
}

/// `None` if the call did not finish.
pub fn missing_answers(symptom: Option<&Symptom>) -> Option<usize> {
    match symptom {
        None => Some(0),
        Some(Symptom::Answers { missing, .. }) => Some(missing.len()),
        Some(Symptom::Result { expected, got }) => match count_in(expected).zip(count_in(got)) {
            Some((expected, got)) => Some(expected.saturating_sub(got)),
            None => Some(usize::from(has_answer(expected))),
        },
        Some(_) => None,
    }
}

/// Whether one more test could help: the search finds what it should not, or goes where it should not.
pub fn is_too_lenient(symptom: &Symptom) -> bool {
    match symptom {
        Symptom::Answers { extra, repeated, .. } => !extra.is_empty() || !repeated.is_empty(),
        Symptom::Result { got, .. } => has_answer(got),
        _ => true,
    }
}
