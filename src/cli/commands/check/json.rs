//! A report as one JSON object.

use serde_json::{Value as Json, json};

use crate::check::{Report, Symptom};
use crate::words::Refusal;

/// Of the answers that are missing, extra or repeated.
const MOST_ANSWERS_LISTED: usize = 20;

/// A file that could not be judged has the same keys as any other.
pub fn object(file: &str, found: &Result<Report, Refusal>, with_fix: bool) -> Json {
    match found {
        Ok(report) => of_report(file, report, with_fix),
        Err(refusal) => {
            let mut object = of_report(file, &Report::default(), false);
            object["verdict"] = json!("error");
            object["why"] = json!(refusal.0);
            object
        }
    }
}

fn of_report(file: &str, report: &Report, with_fix: bool) -> Json {
    let failure = report.failure.as_ref();
    let place = report.places.first();
    let mut object = json!({
        "file": file,
        "verdict": report.verdict().name(),
        "problem": report.problem,
        "form": report.form.as_ref().map(|form| &form.sentence),
        "inputs": report.inputs,
        "input": failure.map(|failure| &failure.written),
        "line": place.and_then(|place| place.line),
        "step": place.and_then(|place| place.step),
        "why": place.map(|place| &place.why),
        "places": report.places,
        "fix": if with_fix { report.fix.as_ref() } else { None },
        "cut_short": report.cut_short,
    });
    let first = |answers: &[Json]| json!(answers[..answers.len().min(MOST_ANSWERS_LISTED)]);
    let difference = match failure.map(|failure| &failure.symptom) {
        Some(Symptom::Answers { missing, extra, repeated }) => {
            vec![("missing", first(missing)), ("extra", first(extra)), ("repeated", first(repeated))]
        }
        Some(Symptom::Result { expected, got }) => vec![("expected", expected.clone()), ("got", got.clone())],
        _ if report.lists_answers => vec![("missing", json!([])), ("extra", json!([])), ("repeated", json!([]))],
        _ => vec![("expected", Json::Null), ("got", Json::Null)],
    };
    for (key, value) in difference {
        object[key] = value;
    }
    object
}
