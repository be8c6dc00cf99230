//! For a solution that fails: the places at which it goes wrong, and a fix.

use std::time::Duration;

use super::code::Code;
use super::edits::{self, Fault};
use super::exam::{Case, Exam, Symptom};
use super::grading::Failed;
pub use super::repair::time_limit;
use super::repair::{Repair, Search};
use super::report::{News, Report};
use super::{diff, place};
use crate::job::Cancel;
use crate::process;
use crate::traced::Prepared;
use crate::words::t;

/// A search of about this many steps is quick, and still shows most faults.
const TELLING_STEPS: u64 = 120;

/// A solution, and how it failed its exam.
pub struct Faulty<'a> {
    pub exam: &'a dyn Exam,
    pub prepared: &'a Prepared,
    /// The exam's, for this seed.
    pub cases: &'a [Case],
    pub failed: &'a Failed,
    pub seed: u64,
}

/// Whether code may be run on inputs of ours, or be changed, without the user having asked for just that.
pub fn may_run_unasked(prepared: &Prepared) -> bool {
    process::can_confine() || Code::read(&prepared.source, &prepared.entry).is_some_and(|code| code.is_harmless())
}

/// Adds what it finds to the report.
pub fn diagnose(faulty: &Faulty, limit: Duration, report: &mut Report, cancel: &Cancel, tell: &mut dyn FnMut(News)) {
    let &Faulty { exam, prepared, failed, .. } = faulty;
    let program = &prepared.program;
    let Some(code) = Code::read(program.source(), &prepared.entry) else { return };
    let mut repair = None;
    if code.is_harmless() {
        let mut cases: Vec<Case> = faulty.cases.iter().filter(|case| case.is_small()).cloned().collect();
        cases.sort_by_key(|case| case.steps.abs_diff(TELLING_STEPS));
        cases.extend(exam.confirmation_cases(faulty.seed));
        let progress = &mut |edits| tell(News::Trying { edits });
        let mut search = Search { exam, entry: &prepared.entry, code: &code, program, failed, cases, limit, progress };
        repair = search.first_to_pass(&edits_for(&code, failed), cancel);
    } else {
        report.notes.push(t!("check-not-harmless"));
    }
    report.fix = repair.as_ref().map(|Repair { program, .. }| diff::between(code.source, program.source()));
    report.places.extend(place::find(exam, &code, program, failed, repair.as_ref(), cancel));
}

/// Every edit, with those first that suit the way in which the solution fails.
fn edits_for(code: &Code, failed: &Failed) -> Vec<edits::Edit> {
    let (finds_too_little, finds_too_much) = match &failed.symptom {
        Symptom::Answers { missing, extra, repeated } => (extra.len() + repeated.len() == 0, missing.is_empty()),
        Symptom::Result { got, .. } => (*got == false, *got == true),
        _ => (false, false),
    };
    let mut edits = edits::all(code);
    for edit in &mut edits {
        edit.cost = match (&edit.fault, &failed.symptom) {
            (Fault::Stale(_), _) if failed.after.is_some() => 0,
            (Fault::Unguarded | Fault::Lenient, _) if finds_too_little => edit.cost + 30,
            (Fault::Unguarded | Fault::Lenient, _) if finds_too_much => edit.cost * 4 / 5,
            (_, Symptom::Crash { line, .. }) if *line == Some(edit.line) => edit.cost * 4 / 5,
            _ => edit.cost,
        };
    }
    edits.sort_by_key(|edit| edit.cost);
    edits
}
