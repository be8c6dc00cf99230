//! How near a solution comes to being right, on a few quick cases.

use serde_json::Value as Json;

use crate::check::exam::{Case, Symptom};
use crate::check::grading::Failed;

/// The mark of a call that gives a result, however wrong. A crash or an endless call gets 0, and a right result 1.
const MARK_FOR_FINISHING: f32 = 0.1;
/// The most that a list with something wrong in it can get.
const BEST_WRONG_MARK: f32 = 0.9;
/// How much the cases with no answer count, where the others show by themselves whether a search finds too much.
const WEIGHT_OF_FINDING_NOTHING: f32 = 0.25;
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
pub fn mark(case: &Case, symptom: Option<&Symptom>) -> f32 {
    let nearness = match symptom {
        None => return 1.0,
        Some(Symptom::Crash { .. } | Symptom::Endless(_) | Symptom::Slow) => return 0.0,
        Some(Symptom::Answers { missing, extra, repeated }) => {
            let expected = case.expected.as_array().map_or(0, Vec::len);
            // One more on each side tells few wrong answers from many, where none is right.
            let right = expected.saturating_sub(missing.len());
            share(2 * right + 1, 2 * (expected + extra.len()) + repeated.len() + 1) - share(1, 2 * expected + 2)
        }
        Some(Symptom::Result { expected, got }) => match (expected.as_u64(), got.as_u64()) {
            (Some(expected), Some(got)) => share(expected.min(got) as usize, expected.max(got) as usize),
            _ => 0.0,
        },
    };
    MARK_FOR_FINISHING + (BEST_WRONG_MARK - MARK_FOR_FINISHING) * nearness.max(0.0)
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
    !(result.is_null() || *result == false || *result == 0 || result.as_array().is_some_and(Vec::is_empty))
}

/// Whether one more test could help: the search finds what it should not, or goes where it should not.
pub fn is_too_lenient(symptom: &Symptom) -> bool {
    match symptom {
        Symptom::Answers { extra, repeated, .. } => !extra.is_empty() || !repeated.is_empty(),
        Symptom::Result { got, .. } => has_answer(got),
        _ => true,
    }
}
