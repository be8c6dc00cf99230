//! Judging a user's solution: whether it is right, the smallest input on which it is not, where it goes wrong, and a fix.
//!
//! An `exam` makes the cases and knows the right answers. `grading` takes the solution through them, with an
//! `examiner` that makes each call. For a solution that fails, `diagnosis` looks for the places and a fix.

mod code;
mod diagnosis;
mod diff;
mod edits;
mod exam;
mod examiner;
mod flaws;
mod grading;
mod marking;
mod place;
mod recognition;
mod recording;
mod repair;
mod report;
mod shrink;
mod speed;

use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared};
use crate::words::Refusal;
pub use diagnosis::may_run_unasked;
use exam::{Case, CatalogExam, Exam};
pub use exam::{Input, Symptom};
use examiner::Examiner;
pub use flaws::{AnswerDiff, Flaw};
pub use marking::mark_answers;
pub use report::{Failure, News, Place, Report, Verdict};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub prepared: &'a Prepared,
    /// Judge only the input that the file was prepared with.
    pub only_its_input: bool,
    /// Chooses the random inputs.
    pub seed: u64,
}

/// Refuses what [`check`] would, without the wait for a build.
pub fn require_known_problem(entry: &EntryPoint) -> Result<(), Refusal> {
    CatalogExam::all_for(entry).map(drop)
}

/// An error means that the solution could not be judged, and says nothing of whether it is right.
pub fn check(request: &Request, cancel: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
    let prepared = request.prepared;
    let time_limit = diagnosis::time_limit()?;
    let exam = recognition::choose_exam(prepared, cancel)?;
    let cases = exam.cases(request.seed);

    let mut examiner = Examiner::new(&exam, &prepared.program, cancel);
    let grade = if request.only_its_input {
        grading::grade_alone(&mut examiner, &exam.case_for(&Input::of(prepared))?)?
    } else {
        grading::grade(&mut examiner, &cases)?
    };
    drop(examiner);
    if grade.failed.is_some() {
        recognition::require_certainty(&exam, prepared, cancel)?;
    }

    let written = |case: &Case| prepared.entry.line(case.input.arguments());
    let mut report = Report {
        problem: Some(exam.problem().name),
        title: exam.title(),
        lists_answers: exam.lists_answers(),
        inputs: grade.tried,
        failure: grade.failed.as_ref().map(|failed| Failure {
            input: failed.case.input.clone(),
            written: written(&failed.case),
            after: failed.after.as_ref().map(written),
            symptom: failed.symptom.clone(),
        }),
        ..Report::default()
    };
    tell(News::Judged(Box::new(report.clone())));

    let passed = if request.only_its_input { &[] } else { &cases[..grade.tried - usize::from(grade.failed.is_some())] };
    match &grade.failed {
        None => report.notes.extend(speed::note_on_waste(&exam, prepared, passed, cancel)),
        Some(failed) if failed.symptom == Symptom::Slow => {
            report.places.push(speed::why_slow(&exam, prepared, &failed.case, passed, cancel));
        }
        Some(failed) => {
            let faulty = diagnosis::Faulty { exam: &exam, prepared, cases: &cases, failed, seed: request.seed };
            diagnosis::diagnose(&faulty, time_limit, &mut report, cancel, tell);
        }
    }
    Ok(report)
}

#[cfg(test)]
mod tests;
