//! What to say of a solution that does far more work than it needs.

use super::exam::{Case, Exam, Limit, Purpose};
use super::recording;
use super::report::Place;
use crate::job::Cancel;
use crate::traced::Prepared;
use crate::words::t;

/// A note for a solution that is right, but makes far more calls than the built-in search.
pub fn note_on_waste(exam: &dyn Exam, prepared: &Prepared, passed: &[Case], cancel: &Cancel) -> Option<String> {
    let test = exam.waste_test(passed)?;
    let calls = recording::recursive_calls(&prepared.program, &test.case, cancel);
    if calls < test.too_many_calls {
        return None;
    }
    let input = test.case.input.written(&prepared.entry);
    let counts = t!("check-many-calls", input = input, theirs = calls, ours = test.case.calls);
    Some(t!("check-two-sentences", first = counts, second = test.advice))
}

/// A missing pruning has no line.
pub fn why_slow(exam: &dyn Exam, prepared: &Prepared, slow: &Case, passed: &[Case], cancel: &Cancel) -> Place {
    let advice = match &slow.purpose {
        Purpose::Pruning { advice } => Some(advice.clone()),
        _ => note_on_waste(exam, prepared, passed, cancel),
    };
    let stopped = match slow.limit {
        Limit::Steps => t!("check-slow-why", calls = slow.calls),
        Limit::Time(time) => t!("check-slow-time", seconds = time.as_secs()),
    };
    match advice {
        Some(advice) => {
            let why = t!("check-two-sentences", first = stopped, second = advice);
            Place { line: None, step: None, mistake: Some("missing-pruning"), why }
        }
        None => Place { line: None, step: None, mistake: None, why: stopped },
    }
}

/// Seen on the small input that a right search finds hardest. Where there is none to look at, it is not said.
pub fn never_recurses(prepared: &Prepared, passed: &[Case], cancel: &Cancel) -> bool {
    let hardest = passed.iter().filter(|case| case.is_small()).max_by_key(|case| case.steps);
    hardest.is_some_and(|case| recording::recursive_calls(&prepared.program, case, cancel) == 0)
}
