//! A check that goes on while the code is watched: first on the input that is shown, and then on all the others.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value as Json;

use super::comparison::{Comparison, MOST_LISTED};
use super::findings::{FailingInput, Findings, Judgement};
use crate::check::{Flaw, News, Report, Request, Ruling, Symptom, check, mark_answers, require_known_problem};
use crate::job::{Cancel, Job};
use crate::traced::{Invocation, Prepared, Response};
use crate::values::spaced;
use crate::words::{shortened, t};

/// `None` if the code is not for a problem that can be judged.
pub fn judge_in_background(prepared: Arc<Prepared>) -> Option<Job<Findings>> {
    require_known_problem(&prepared.entry).ok()?;
    Some(Job::spawn(move |stop, report| {
        let request = Request { program: &prepared.program, entry: &prepared.entry, arguments: None, seed: 0 };
        let mut answers = None;
        let mut of_this_input = |found: &Report| {
            let answers = answers.get_or_insert_with(|| marked_answers(&prepared, found, stop));
            failing_here(&prepared, found, answers.clone())
        };
        let alone = check(&Request { arguments: Some(&prepared.arguments), ..request }, stop, &mut |news| match news {
            News::Judged(early) if early.failure.is_some() => report(of_this_input(&early)),
            _ => {}
        });
        // An input that is too large to judge leaves the others to be tried.
        if let Some(found) = alone.ok().filter(|found| found.failure.is_some()) {
            return of_this_input(&found);
        }
        let all = check(&request, stop, &mut |news| {
            if let News::Judged(early) = news {
                report(of_other_inputs(&prepared, &early));
            }
        });
        all.map(|found| of_other_inputs(&prepared, &found)).unwrap_or_default()
    }))
}

fn judgement(prepared: &Prepared, found: &Report) -> Judgement {
    Judgement {
        is_right: found.verdict() == Ruling::Right,
        sentence: found.headline(&prepared.submission.name()),
        line: found.place.as_ref().and_then(|place| place.line),
        why: found.place.as_ref().map(|place| place.why.clone()),
        fails_on: None,
    }
}

fn failing_here(prepared: &Prepared, found: &Report, answers: Comparison) -> Findings {
    let mut judgement = judgement(prepared, found);
    let parting = found.place.as_ref().and_then(|place| place.step);
    let harm = match found.failure.as_ref().map(|failure| &failure.symptom) {
        Some(Symptom::Answers { missing, extra, repeated }) => {
            Some(t!("own-answers-wrong", missing = missing.len(), extra = extra.len(), repeated = repeated.len()))
        }
        Some(Symptom::Result { expected, got }) => {
            Some(t!("own-result-wrong", expected = written(expected), got = written(got)))
        }
        _ => None,
    };
    for second in harm.into_iter().chain(parting.map(|_| t!("own-go-to-fault"))) {
        judgement.sentence = t!("check-two-sentences", first = &judgement.sentence, second = second);
    }
    let comparison = Comparison { summary: judgement.sentence.clone(), parting, ..answers };
    Findings::Verdict(Judgement { fails_on: Some(FailingInput::Watched(comparison)), ..judgement })
}

fn of_other_inputs(prepared: &Prepared, found: &Report) -> Findings {
    let mut judgement = judgement(prepared, found);
    let remarks = match &found.failure {
        // One run cannot show what a call leaves behind for the next.
        Some(failure) if failure.after.is_some() => Vec::from_iter(judgement.why.clone()),
        Some(failure) => {
            judgement.fails_on = Some(FailingInput::Other(failure.input.clone()));
            vec![t!("own-other-input-fails", input = shortened(&failure.input, 80).to_string())]
        }
        None => found.notes.clone(),
    };
    for second in remarks {
        judgement.sentence = t!("check-two-sentences", first = &judgement.sentence, second = second);
    }
    Findings::Verdict(judgement)
}

/// The solution's answers beside the right ones, where it returns a list of them.
fn marked_answers(prepared: &Prepared, found: &Report, stop: &Cancel) -> Comparison {
    let marked = || {
        found.failure.as_ref().filter(|failure| matches!(failure.symptom, Symptom::Answers { .. }))?;
        let call =
            Invocation { arguments: &prepared.arguments, edit: 0, steps: 20_000_000, time: Duration::from_secs(10) };
        let Response::Returned { value, .. } = prepared.program.caller().call(&call, stop).ok()?.response else {
            return None;
        };
        mark_answers(&prepared.entry, &prepared.arguments, &value)
    };
    let Some(mut marked) = marked() else { return Comparison::default() };
    marked.right.sort_by_key(|(_, is_missing)| !is_missing);
    let row = |(answer, is_missing): &(Json, bool)| (written(answer), is_missing.then_some(Flaw::Missing));
    Comparison {
        heading: t!("comparison-right-run", count = marked.right.len()),
        right: marked.right.iter().take(MOST_LISTED).map(row).collect(),
        flaws: marked.flaws,
        ..Comparison::default()
    }
}

fn written(value: &Json) -> String {
    shortened(&spaced(value), 120).to_string()
}
