//! What comes of a solution's one fault, by the problem's own rules.

use serde_json::Value as Json;

use super::evidence::{Evidence, shown};
use crate::check::exam::Symptom;
use crate::check::report::Place;
use crate::process::Exceeded;
use crate::words::t;

pub fn consequence(evidence: &Evidence, place: &Place) -> Option<String> {
    let broken_rule = |answer| evidence.exam.broken_rule(&evidence.failed.case, answer);
    match &evidence.failed.symptom {
        Symptom::Answers { missing, extra, repeated } => {
            if let Some((answer, rule)) = extra.first().and_then(|answer| Some((answer, broken_rule(answer)?))) {
                return Some(t!("so-extra", answer = shown(answer), rule = rule));
            }
            match missing.first() {
                Some(answer) => Some(so_missing(evidence, place, answer)),
                None => repeated.first().map(|answer| so_repeated(evidence, answer)),
            }
        }
        Symptom::Result { got, .. } => broken_rule(got).map(|rule| t!("so-result", rule = rule)),
        Symptom::Crash { line, .. } if *line == place.line => Some(t!("so-crash-there")),
        Symptom::Crash { line, .. } => line.map(|line| t!("so-crash", line = line.to_string())),
        Symptom::Endless(Exceeded::Depth) => Some(t!("so-deeper")),
        Symptom::Endless(_) => Some(t!("so-endless")),
        Symptom::Slow => None,
    }
}

fn so_missing(evidence: &Evidence, place: &Place, answer: &Json) -> String {
    let step = evidence.steps.iter().find(|step| Some(step.number()) == place.step);
    match step.and_then(|step| evidence.start_of(answer, step)).filter(|start| start.value != *answer) {
        Some(start) => t!("so-missing-from", path = shown(&start.value), answer = shown(answer)),
        None => t!("so-missing", answer = shown(answer)),
    }
}

fn so_repeated(evidence: &Evidence, answer: &Json) -> String {
    match evidence.savings(answer).map(|(_, saved)| saved).find(|saved| saved != answer) {
        Some(other) => t!("so-reordered", answer = shown(answer), other = shown(&other)),
        None => t!("so-repeated", answer = shown(answer)),
    }
}
