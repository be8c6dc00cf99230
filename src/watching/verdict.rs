//! A check that goes on while the code is watched: first on the input that is shown, and then on all the others.

use std::sync::Arc;

use serde_json::Value as Json;

use super::comparison::{Comparison, MOST_LISTED};
use super::findings::{FailingInput, Findings, Judgement};
use crate::check::{
    Flaw, Material, News, Report, Request, Symptom, Verdict, can_be_judged, check, mark_answers, may_run_unasked,
};
use crate::job::{Cancel, Job};
use crate::process::RunError;
use crate::traced::Prepared;
use crate::values::spaced;
use crate::words::{shortened, t};

/// `None` if the code is not for a problem that can be judged.
pub fn judge_in_background(prepared: Arc<Prepared>) -> Option<Job<Findings>> {
    if !can_be_judged(&prepared) {
        return None;
    }
    Some(Job::spawn(move |stop, report| {
        if !may_run_unasked(&prepared) {
            return Findings::Unjudged(t!("own-not-checked"));
        }
        let material = match Material::gather(&prepared.submission, 0, false, stop) {
            Ok(material) => material,
            Err(error) => return unjudged(&error),
        };
        let request = Request {
            prepared: &prepared,
            material: &material,
            notes_missing_recursion: false,
            only_its_input: false,
            only_its_entry: true,
            seed: 0,
        };
        let mut answers = None;
        let mut of_this_input = |found: &Report| {
            let answers = answers.get_or_insert_with(|| marked_answers(&prepared, found, stop));
            failing_here(&prepared, found, answers.clone())
        };
        let alone = check(&Request { only_its_input: true, ..request }, stop, &mut |news| match news {
            News::Judged(early) | News::Placed(early) if early.failure.is_some() => report(of_this_input(&early)),
            _ => {}
        });
        // An input that is too large to judge leaves the others to be tried.
        if let Ok(found) = &alone
            && found.failure.is_some()
        {
            return of_this_input(found);
        }
        let all = check(&request, stop, &mut |news| {
            if let News::Judged(early) | News::Placed(early) = news {
                report(of_other_inputs(&prepared, &early));
            }
        });
        // With `--expect` there are no others.
        match all.or(alone) {
            Ok(found) => of_other_inputs(&prepared, &found),
            Err(error) => unjudged(&error),
        }
    }))
}

fn unjudged(error: &RunError) -> Findings {
    Findings::Unjudged(t!("check-not-judged", cause = error.to_string()))
}

fn judgement(prepared: &Prepared, found: &Report) -> Judgement {
    let headline = found.headline(&prepared.submission.name());
    Judgement {
        is_right: found.verdict() == Verdict::Right,
        summary: headline.clone(),
        sentence: headline,
        places: found.places.clone(),
        mistakes: found.places.iter().filter_map(|place| Some(place.lesson()?.0)).collect(),
        fails_on: None,
    }
}

fn failing_here(prepared: &Prepared, found: &Report, answers: Comparison) -> Findings {
    let mut judgement = judgement(prepared, found);
    let parting = found.places.first().and_then(|place| place.step);
    let harm = match found.failure.as_ref().map(|failure| &failure.symptom) {
        Some(Symptom::Answers { missing, extra, repeated }) => {
            Some(t!("own-answers-wrong", missing = missing.len(), extra = extra.len(), repeated = repeated.len()))
        }
        Some(Symptom::Result { expected, got }) => {
            Some(t!("own-result-wrong", expected = written(expected), got = written(got)))
        }
        _ => None,
    };
    if let Some(harm) = harm {
        judgement.summary = t!("check-two-sentences", first = &judgement.summary, second = harm);
    }
    judgement.sentence = match parting {
        Some(_) => t!("check-two-sentences", first = &judgement.summary, second = t!("own-go-to-fault")),
        None => judgement.summary.clone(),
    };
    let comparison = Comparison { summary: judgement.sentence.clone(), parting, ..answers };
    Findings::Verdict(Judgement { fails_on: Some(FailingInput::Watched(comparison)), ..judgement })
}

fn of_other_inputs(prepared: &Prepared, found: &Report) -> Findings {
    let mut judgement = judgement(prepared, found);
    let remarks = match &found.failure {
        // One run cannot show what a call leaves behind for the next, and a slow one is too long to watch.
        Some(failure) if failure.after.is_some() || failure.symptom == Symptom::Slow => Vec::from_iter(judgement.why()),
        Some(failure) => {
            judgement.fails_on = Some(FailingInput::Other(failure.written.clone()));
            vec![t!("own-other-input-fails", input = shortened(&failure.written, 80).to_string())]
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
    let has_answers = found.failure.as_ref().is_some_and(|failure| matches!(failure.symptom, Symptom::Answers { .. }));
    if !has_answers || found.form.is_some() {
        return Comparison::default();
    }
    let Some(mut marked) = mark_answers(prepared, stop) else { return Comparison::default() };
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
