//! From a solution and its exam to the report.

use std::time::Duration;

use super::beyond;
use super::diagnosis::{self, Faulty};
use super::exam::{Case, CatalogExam, CustomExam, Exam, Input, Material, Symptom};
use super::examiner::Examiner;
use super::forms::{self, Graded, Scope};
use super::grading::{self, Grade};
use super::recognition::{self, Meant};
use super::report::{Failure, Form, News, Report};
use super::speed;
use crate::job::Cancel;
use crate::problem_kit::Spec;
use crate::process::RunError;
use crate::traced::Prepared;
use crate::words::{Refusal, refusal, t};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub prepared: &'a Prepared,
    pub material: &'a Material,
    /// Judge only the input that the file was prepared with.
    pub only_its_input: bool,
    /// Enter the file only as it was prepared, since that is what is being watched.
    pub only_its_entry: bool,
    /// Say so if the solution never recurses.
    pub notes_missing_recursion: bool,
    /// Chooses the random inputs.
    pub seed: u64,
}

/// An error means that the solution could not be judged, and says nothing of whether it is right.
pub fn check(request: &Request, cancel: &Cancel, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
    let judging = Judging { request: *request, time_limit: diagnosis::time_limit()?, cancel };
    if !request.material.criteria.is_empty() {
        judging.by_criteria(tell)
    } else if recognition::fits_leetcode(request.prepared) {
        judging.as_on_leetcode(tell)
    } else {
        judging.in_another_form(tell)
    }
}

struct Judging<'a> {
    request: Request<'a>,
    /// A stop by the clock for the search for a fix.
    time_limit: Option<Duration>,
    cancel: &'a Cancel,
}

/// A solution that has been through an exam.
struct Taken<'a> {
    prepared: &'a Prepared,
    exam: &'a dyn Exam,
    cases: &'a [Case],
    grade: &'a Grade,
}

impl Judging<'_> {
    fn as_on_leetcode(&self, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
        let Request { prepared, only_its_input, seed, .. } = self.request;
        let exam = recognition::choose_exam(prepared, self.cancel)?;
        let mut cases = if only_its_input { Vec::new() } else { exam.cases(seed) };
        let grade = match self.take_exam(prepared, &exam, &cases, |input| exam.case_for(input)) {
            // The function may need what only its program sets up.
            Err(error @ RunError::Machine(_)) if !recognition::is_in_template(prepared) => {
                return self.in_another_form(tell).or(Err(error));
            }
            graded => graded?,
        };
        if let Some(failed) = &grade.failed {
            let scope = match recognition::meant(&exam, prepared, failed, self.cancel)? {
                Meant::AsLeetCodes => None,
                Meant::ProbablyAsLeetCodes => Some(Scope::ItsAnswers),
                Meant::PerhapsAsLeetCodes => Some(self.scope()),
                Meant::Otherwise => return self.in_another_form(tell),
            };
            if let Some(scope) = scope
                && let Ok(Some(in_form)) = forms::find(prepared, exam.problem(), scope, seed, self.cancel)
                && in_form.is_right()
            {
                return self.conclude_in_form(in_form, exam.problem(), tell);
            }
            if recognition::is_only_guessed(prepared) {
                return Err(recognition::advise_naming(prepared, exam.problem()).into());
            }
            // A fix must pass the other inputs too.
            if only_its_input {
                cases = exam.cases(seed);
            }
        }
        let report = Report { problem: Some(exam.problem().name), ..Report::default() };
        Ok(self.conclude(&Taken { prepared, exam: &exam, cases: &cases, grade: &grade }, report, tell))
    }

    fn in_another_form(&self, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
        let Request { prepared, seed, .. } = self.request;
        let problem = recognition::problem_of(&prepared.source, &prepared.entry)?;
        let in_form = forms::find(prepared, problem, self.scope(), seed, self.cancel)?;
        match in_form {
            Some(in_form) => self.conclude_in_form(in_form, problem, tell),
            None if prepared.submission.problem.is_none() => Err(recognition::advise_naming(prepared, problem).into()),
            None => Err(no_form_fits(prepared, problem, t!("form-none-fits", problem = problem.title())).into()),
        }
    }

    fn scope(&self) -> Scope {
        let Request { prepared, only_its_input, only_its_entry, .. } = self.request;
        let is_chosen = only_its_input || only_its_entry || prepared.submission.function.is_some();
        if is_chosen { Scope::ItsEntry } else { Scope::WholeFile }
    }

    fn conclude_in_form(
        &self,
        mut in_form: Graded,
        problem: &'static Spec,
        tell: &mut dyn FnMut(News),
    ) -> Result<Report, RunError> {
        let is_sure = in_form.is_settled();
        let held_input = in_form.held_input();
        if self.request.only_its_input && held_input.is_none() {
            in_form.grade =
                self.take_exam(&in_form.prepared, &in_form.exam, &[], |input| in_form.exam.case_for(input))?;
        }
        let Graded { prepared, exam, cases, grade, .. } = &in_form;
        if !in_form.is_right() && prepared.submission.problem.is_none() {
            return Err(recognition::advise_naming(prepared, problem).into());
        }
        let form = Form { sentence: in_form.sentence(), entry: prepared.entry.clone(), held_input };
        let mut report = Report { problem: Some(problem.name), form: Some(form), ..Report::default() };
        if in_form.is_right() && !self.request.only_its_input {
            report.notes.extend(in_form.notes_on_a_pass(self.cancel)?);
        }
        let taken = Taken { prepared, exam, cases, grade };
        if is_sure || in_form.is_right() {
            return Ok(self.conclude(&taken, report, tell));
        }

        // The verdict waits for the fix that is its evidence.
        let report = self.conclude(&taken, report, &mut |news| {
            if matches!(news, News::Trying { .. }) {
                tell(news);
            }
        });
        if !in_form.is_confirmed_by(&report) {
            let doubt = t!("form-unconfirmed", problem = problem.title(), form = in_form.sentence());
            return Err(no_form_fits(prepared, problem, doubt).into());
        }
        tell(News::Judged(Box::new(Report { places: Vec::new(), ..report.clone() })));
        Ok(report)
    }

    fn by_criteria(&self, tell: &mut dyn FnMut(News)) -> Result<Report, RunError> {
        let Request { prepared, material, only_its_input, seed, .. } = self.request;
        let mut known = None;
        if !material.criteria.makes_inputs() && recognition::is_surely_known(prepared) {
            known = Some(recognition::choose_exam(prepared, self.cancel)?);
        }
        let exam = CustomExam::new(material, prepared, known, self.cancel)?;
        let cases = exam.cases(seed);
        if cases.is_empty() && !only_its_input {
            let cause =
                if exam.notes.is_empty() { refusal!("check-needs-inputs") } else { refusal!("cases-all-lack-output") };
            return Err(cause.into());
        }
        let grade = self.take_exam(prepared, &exam, &cases, |input| exam.case_alone(input))?;
        let problem = exam.known().map(CatalogExam::problem).map(|problem| problem.name);
        let mut report = Report { problem, notes: exam.notes.clone(), ..Report::default() };
        let has_passed_all = grade.failed.is_none() && !only_its_input;
        if has_passed_all
            && let Some(case) = beyond::failure(&exam, &exam.cases_beyond_examples()?, prepared, self.cancel)?
        {
            report.notes.push(t!("like-fails-beyond", input = case.input.written(&prepared.entry)));
        }
        Ok(self.conclude(&Taken { prepared, exam: &exam, cases: &cases, grade: &grade }, report, tell))
    }

    fn take_exam(
        &self,
        prepared: &Prepared,
        exam: &dyn Exam,
        cases: &[Case],
        case_alone: impl Fn(&Input) -> Result<Case, RunError>,
    ) -> Result<Grade, RunError> {
        let mut examiner = Examiner::new(exam, &prepared.program, self.cancel);
        if self.request.only_its_input {
            grading::grade_alone(&mut examiner, &case_alone(&Input::of(self.request.prepared)?)?)
        } else {
            grading::grade(&mut examiner, cases)
        }
    }

    /// Tells the verdict at once, and then looks for its cause.
    fn conclude(&self, taken: &Taken, mut report: Report, tell: &mut dyn FnMut(News)) -> Report {
        let &Taken { prepared, exam, cases, grade } = taken;
        let Self { request, time_limit, cancel } = *self;
        report.standard = exam.standard();
        report.lists_answers = exam.lists_answers();
        report.inputs = grade.tried;
        if let Some(failed) = &grade.failed {
            let held_input = report.form.as_ref().and_then(|form| form.held_input.clone());
            report.failure = Some(Failure {
                input: failed.case.input.clone(),
                written: held_input.unwrap_or_else(|| failed.case.input.written(&prepared.entry)),
                after: failed.after.as_ref().map(|case| case.input.written(&prepared.entry)),
                symptom: failed.symptom.clone(),
            });
            report.notes.extend(exam.notes_on(&failed.case, &failed.symptom));
        }
        tell(News::Judged(Box::new(report.clone())));

        let passed = if request.only_its_input { &[] } else { &cases[..report.passed()] };
        if request.notes_missing_recursion && grade.failed.is_none() && speed::never_recurses(prepared, passed, cancel)
        {
            report.never_recurses = true;
        }
        match &grade.failed {
            None => report.notes.extend(speed::note_on_waste(exam, prepared, passed, cancel)),
            Some(failed) if failed.symptom == Symptom::Slow => {
                report.places.push(speed::why_slow(exam, prepared, &failed.case, passed, cancel));
            }
            Some(failed) => {
                let faulty = Faulty { exam, prepared, cases, failed, seed: request.seed };
                diagnosis::diagnose(&faulty, time_limit, &mut report, cancel, tell);
            }
        }
        report
    }
}

fn no_form_fits(prepared: &Prepared, problem: &Spec, cause: String) -> Refusal {
    prepared.source.refuse(refusal!(
        "check-two-sentences",
        first = cause,
        second = forms::forms_that_would_fit(problem)
    ))
}
