//! What to say of a solution that does far more work than it needs.

use super::exam::{Case, Exam, Purpose};
use super::recording;
use super::report::Place;
use crate::job::Cancel;
use crate::traced::Prepared;
use crate::words::t;

/// For a solution that is right, but makes far more calls than the built-in search.
pub fn note_on_waste(exam: &dyn Exam, prepared: &Prepared, passed: &[Case], cancel: &Cancel) -> Option<String> {
    let test = exam.waste_test(passed)?;
    let calls = recording::recursive_calls(&prepared.program, &test.case, cancel);
    if calls < test.too_many_calls {
        return None;
    }
    let input = prepared.entry.line(test.case.input.arguments());
    let counts = t!("check-many-calls", input = input, theirs = calls, ours = test.case.calls);
    Some(t!("check-two-sentences", first = counts, second = test.advice))
}

/// A missing pruning has no line.
pub fn why_slow(exam: &dyn Exam, prepared: &Prepared, slow: &Case, passed: &[Case], cancel: &Cancel) -> Place {
    let advice = match &slow.purpose {
        Purpose::Pruning { advice } => Some(advice.clone()),
        _ => note_on_waste(exam, prepared, passed, cancel),
    };
    let stopped = t!("check-slow-why", calls = slow.calls);
    match advice {
        Some(advice) => {
            let why = t!("check-two-sentences", first = stopped, second = advice);
            Place { line: None, step: None, mistake: Some("missing-pruning"), why }
        }
        None => Place { line: None, step: None, mistake: None, why: stopped },
    }
}
