//! Faults of the whole idea, for which no line is to blame.

use serde_json::Value as Json;

use super::evidence::{Evidence, shown};
use crate::check::code::{Code, uses_chance};
use crate::check::exam::{Case, Exam, Symptom};
use crate::check::examiner::{Allowance, Examiner};
use crate::check::grading::Failed;
use crate::check::recording::Step;
use crate::check::report::Place;
use crate::job::Cancel;
use crate::languages::tree::{Construct, Node};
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

/// A greedy search: it follows one line of choices, and misses what lies on the others.
pub fn wrong_approach(evidence: &Evidence) -> Option<Place> {
    let wanted = match &evidence.failed.symptom {
        Symptom::Answers { missing, extra, .. } if extra.is_empty() => missing.first()?,
        Symptom::Result { expected, got } if *got == false || expected.is_array() => expected,
        _ => return None,
    };
    if evidence.failed.after.is_some() || !has_one_way_on(evidence) {
        return None;
    }
    let (step, second) = fatal_choice(evidence, wanted).or_else(|| last_choice(evidence, wanted))?;
    let why = t!("check-two-sentences", first = t!("approach-never-goes-back"), second = second);
    Some(Place { line: None, step: Some(step.number()), mistake: Some("never-goes-back"), why })
}

/// Whether the code has no means to try a second choice.
fn has_one_way_on(evidence: &Evidence) -> bool {
    let code = evidence.code;
    let calls: Vec<Node> = code.searches().flat_map(|search| code.recursive_calls(search)).collect();
    match calls[..] {
        [] => !evidence.steps.iter().any(Step::is_recursive) && !may_enumerate(evidence),
        [only] if only.loop_around().is_none() => true,
        _ => calls.into_iter().all(is_last_act),
    }
}

/// Whether its function, or at least its loop, ends with this call, whatever the call gives.
fn is_last_act(call: Node) -> bool {
    let is_followed_by_jump = |statement: Node| {
        statement.later().first().is_some_and(|next| next.is(Construct::Return) || next.is(Construct::Break))
    };
    call.is_in(Construct::Return) || call.parent().is_some_and(|it| it.is(Construct::Simple) && is_followed_by_jump(it))
}

/// Loops alone can try everything too: by counting through bit masks, filling a table, or keeping a stack.
fn may_enumerate(evidence: &Evidence) -> bool {
    let code = evidence.code;
    let has_masks = code.nodes.iter().any(|node| matches!(node.sign(), "<<" | ">>" | "**"));
    let has_table = ["dp", "stack", "queue"].iter().any(|name| code.named(name).next().is_some());
    has_masks || has_table || evidence.exam.lists_answers()
}

/// The step that takes a path away from the answer of which it was the start.
fn fatal_choice<'e>(evidence: &'e Evidence, answer: &Json) -> Option<(&'e Step, String)> {
    if evidence.exam.lists_answers() {
        return None;
    }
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
fn last_choice<'e>(evidence: &'e Evidence, wanted: &Json) -> Option<(&'e Step, String)> {
    let step = evidence.steps.iter().rfind(|step| step.changes_a_collection()).or(evidence.steps.last())?;
    let line = step.line().to_string();
    let sentence = if evidence.exam.lists_answers() {
        t!("approach-never-made", step = step.number(), answer = shown(wanted))
    } else {
        t!("approach-last-choice", step = step.number(), line = line)
    };
    Some((step, sentence))
}
