//! Faults of the whole idea, for which no line is to blame.

use serde_json::Value as Json;

use super::evidence::{Evidence, shown};
use super::shape::may_try_every_choice;
use super::shares;
use crate::check::code::{Code, uses_chance};
use crate::check::exam::{Case, Exam, Symptom};
use crate::check::examiner::{Allowance, Examiner};
use crate::check::grading::Failed;
use crate::check::recording::Step;
use crate::check::report::Place;
use crate::job::Cancel;
use crate::traced::Program;
use crate::words::t;

/// Two runs may agree by luck, so each of a few inputs is run several times.
const INPUTS_RUN_AGAIN: usize = 3;
const RUNS_OF_AN_INPUT: usize = 6;

/// Code that draws random numbers, and is judged otherwise from one run to the next. No edit could be tested on it.
pub fn runs_differ(
    exam: &dyn Exam,
    code: &Code,
    program: &Program,
    cases: &[Case],
    failed: &Failed,
    cancel: &Cancel,
) -> Option<Place> {
    if !uses_chance(code) {
        return None;
    }
    let mut examiner = Examiner::new(exam, program, cancel);
    let largest = cases.iter().rev().filter(|case| case.is_small());
    for case in std::iter::once(&failed.case).chain(largest).take(INPUTS_RUN_AGAIN) {
        let first = examiner.call_afresh(case, Allowance::Ample).ok()?;
        for _ in 1..RUNS_OF_AN_INPUT {
            if examiner.call_afresh(case, Allowance::Ample).ok()? != first {
                return Some(Place {
                    line: None,
                    step: None,
                    mistake: Some("runs-differ"),
                    why: t!("approach-runs-differ"),
                });
            }
        }
    }
    None
}

/// Code that has no means to try every choice. `has_passed_some` tells a wrong idea from code that fails at once.
pub fn wrong_approach(evidence: &Evidence, has_passed_some: bool) -> Option<Place> {
    let Failed { case, symptom, after } = evidence.failed;
    if after.is_some() || may_try_every_choice(evidence) {
        return None;
    }
    let has_one_answer = !evidence.exam.lists_answers() && is_an_answer(&case.expected);
    let needs_a_search = evidence.exam.standard().is_known_problem();
    match symptom {
        Symptom::Answers { missing, extra, .. } if extra.is_empty() || has_passed_some => {
            builds_only_some(evidence, missing)
        }
        Symptom::Result { got, .. } if has_one_answer && (needs_a_search || !is_an_answer(got)) => {
            never_goes_back(evidence)
        }
        Symptom::Crash { .. } | Symptom::Endless(_) if has_one_answer && has_passed_some => never_goes_back(evidence),
        Symptom::Result { .. } if needs_a_search && has_passed_some => {
            let step = evidence.steps.last().map(Step::number);
            Some(Place { line: None, step, mistake: Some("no-search"), why: t!("approach-no-search") })
        }
        _ => None,
    }
}

/// Or says that there is one.
fn is_an_answer(result: &Json) -> bool {
    *result == true || result.as_array().is_some_and(|items| !items.is_empty())
}

fn builds_only_some(evidence: &Evidence, missing: &[Json]) -> Option<Place> {
    let step = last_change(evidence)?.number();
    let second = t!("approach-never-made", step = step, answer = shown(missing.first()?));
    let why = t!("check-two-sentences", first = t!("approach-builds-only-some"), second = second);
    Some(Place { line: None, step: Some(step), mistake: Some("builds-only-some"), why })
}

/// A greedy search: it follows one line of choices, and misses what lies on the others.
fn never_goes_back(evidence: &Evidence) -> Option<Place> {
    let (step, second) =
        fatal_choice(evidence).or_else(|| shares::fatal_placement(evidence)).or_else(|| last_choice(evidence))?;
    let why = t!("check-two-sentences", first = t!("approach-never-goes-back"), second = second);
    Some(Place { line: None, step: Some(step.number()), mistake: Some("never-goes-back"), why })
}

/// The step that takes a path away from the answer of which it was the start.
fn fatal_choice<'e>(evidence: &'e Evidence) -> Option<(&'e Step, String)> {
    let answer = &evidence.failed.case.expected;
    let (nearest, start) = evidence.nearest_to(answer)?;
    let needed = answer.get(start.length)?;
    let grows_the_path = |step: &Step, name: &str| {
        let path = step.value(name).and_then(|path| path.as_array().cloned()).unwrap_or_default();
        path.split_last().is_some_and(|(_, before)| start.value == Json::from(before))
    };
    evidence.steps[nearest..].iter().find_map(|step| {
        let (_, choice) = step.additions().find(|(name, _)| grows_the_path(step, name))?;
        let sentence = t!(
            "approach-fatal-choice",
            step = step.number(),
            choice = shown(&choice),
            path = shown(&start.value),
            needed = shown(needed),
        );
        Some((step, sentence))
    })
}

/// Where it has made all the choices that it will.
fn last_choice<'e>(evidence: &'e Evidence) -> Option<(&'e Step, String)> {
    let step = last_change(evidence)?;
    Some((step, t!("approach-last-choice", step = step.number(), line = step.line().to_string())))
}

fn last_change<'e>(evidence: &'e Evidence) -> Option<&'e Step> {
    evidence.steps.iter().rfind(|step| step.changes_a_collection()).or(evidence.steps.last())
}
