//! From a solution and its exam to the report.

use super::diagnosis::{self, Faulty};
use super::exam::{Case, CatalogExam, CustomExam, Exam, Input, Material, Symptom};
use super::examiner::Examiner;
use super::grading::{self, Grade};
use super::report::{Failure, News, Report};
use super::{recognition, speed};
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::Prepared;
use crate::words::{refusal, t};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub prepared: &'a Prepared,
    pub material: &'a Material,
    /// Judge only the input that the file was prepared with.
    pub only_its_input: bool,
    /// Say so if the solution never recurses.
    pub notes_missing_recursion: bool,
    /// Chooses the random inputs.
    pub seed: u64,
}

/// An error means that the solution could not be judged, and says nothing of whether it is right.
pub fn check(request: &Request, cancel: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
    diagnosis::time_limit()?;
    if request.material.criteria.is_empty() {
        check_by_catalog(request, cancel, tell)
    } else {
        check_by_criteria(request, cancel, tell)
    }
}

fn check_by_catalog(request: &Request, cancel: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
    let exam = recognition::choose_exam(request.prepared, cancel)?;
    let cases = exam.cases(request.seed);
    let grade = take_exam(request, &exam, &cases, |input| exam.case_for(input), cancel)?;
    if grade.failed.is_some() {
        recognition::require_certainty(&exam, request.prepared, cancel)?;
    }
    let report = Report { problem: Some(exam.problem().name), ..Report::default() };
    conclude(request, &exam, &cases, &grade, report, cancel, tell)
}

fn check_by_criteria(request: &Request, cancel: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
    let Request { prepared, material, .. } = *request;
    let mut known = None;
    if !material.criteria.makes_inputs() && recognition::is_surely_known(prepared) {
        known = Some(recognition::choose_exam(prepared, cancel)?);
    }
    let exam = CustomExam::new(material, prepared, known, cancel)?;
    let cases = exam.cases(request.seed);
    if cases.is_empty() && !request.only_its_input {
        let cause =
            if exam.notes.is_empty() { refusal!("check-needs-inputs") } else { refusal!("cases-all-lack-output") };
        return Err(cause.into());
    }
    let grade = take_exam(request, &exam, &cases, |input| exam.case_alone(input), cancel)?;
    let problem = exam.known().map(CatalogExam::problem).map(|problem| problem.name);
    let report = Report { problem, notes: exam.notes.clone(), ..Report::default() };
    conclude(request, &exam, &cases, &grade, report, cancel, tell)
}

fn take_exam(
    request: &Request,
    exam: &dyn Exam,
    cases: &[Case],
    case_alone: impl Fn(&Input) -> Result<Case, RunError>,
    cancel: &Cancel,
) -> Result<Grade, RunError> {
    let mut examiner = Examiner::new(exam, &request.prepared.program, cancel);
    if request.only_its_input {
        grading::grade_alone(&mut examiner, &case_alone(&Input::of(request.prepared)?)?)
    } else {
        grading::grade(&mut examiner, cases)
    }
}

/// Tells the verdict at once, and then looks for its cause.
fn conclude(
    request: &Request,
    exam: &dyn Exam,
    cases: &[Case],
    grade: &Grade,
    mut report: Report,
    cancel: &Cancel,
    tell: &mut dyn FnMut(News),
) -> Result<Report, RunError> {
    let prepared = request.prepared;
    report.standard = exam.standard();
    report.lists_answers = exam.lists_answers();
    report.inputs = grade.tried;
    if let Some(failed) = &grade.failed {
        report.failure = Some(Failure {
            input: failed.case.input.clone(),
            written: failed.case.input.written(&prepared.entry),
            after: failed.after.as_ref().map(|case| case.input.written(&prepared.entry)),
            symptom: failed.symptom.clone(),
        });
        report.notes.extend(exam.notes_on(&failed.case, &failed.symptom));
    }
    tell(News::Judged(Box::new(report.clone())));

    let passed = if request.only_its_input { &[] } else { &cases[..report.passed()] };
    if request.notes_missing_recursion && grade.failed.is_none() && speed::never_recurses(prepared, passed, cancel) {
        report.never_recurses = true;
        report.notes.push(t!("check-never-recurses"));
    }
    match &grade.failed {
        None => report.notes.extend(speed::note_on_waste(exam, prepared, passed, cancel)),
        Some(failed) if failed.symptom == Symptom::Slow => {
            report.places.push(speed::why_slow(exam, prepared, &failed.case, passed, cancel));
        }
        Some(failed) => {
            let faulty = Faulty { exam, prepared, cases, failed, seed: request.seed };
            diagnosis::diagnose(&faulty, diagnosis::time_limit()?, &mut report, cancel, tell);
        }
    }
    Ok(report)
}
