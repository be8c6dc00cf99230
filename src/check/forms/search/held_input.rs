//! Judging a program on the input that is written in its source.

use std::rc::Rc;

use super::subject::Subject;
use crate::check::exam::{Exam, Input, Symptom};
use crate::check::examiner::Examiner;
use crate::check::forms::evidence::{self, Evidence};
use crate::check::forms::exam::{FormExam, MOST_STEPS_OF_A_GIVEN_INPUT, MOST_STEPS_OF_A_SMALL_INPUT};
use crate::check::forms::file;
use crate::check::forms::fitting::{Fit, Fitter};
use crate::check::forms::graded::{Graded, better};
use crate::check::forms::inputs::{InputMaker, MOST_STEPS_OF_AN_INPUT};
use crate::check::forms::way::Way;
use crate::check::grading::{Failed, Grade};
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared};
use crate::words::refusal;

/// Each value in the source that may be the input is tried as that.
pub fn grade(subject: &Subject, whole: &Prepared) -> Result<Option<Graded>, RunError> {
    // The player enters a file at a problem's function, unless it is given standard input.
    let no_input = match subject.prepared.entry.function {
        Some(_) => Input::Stdin(String::new()),
        None => Input::Arguments(Vec::new()),
    };
    let empty_exam = subject.empty_exam();
    let mut fitter = Fitter::new(Examiner::new(&empty_exam, &whole.program, subject.cancel));
    let mut failure: Option<Graded> = None;
    for &task in &subject.tasks {
        for held in file::held_inputs(subject.code, subject.functions, task.form) {
            let Some(solved) = task.solve(held.question, MOST_STEPS_OF_A_GIVEN_INPUT) else { continue };
            let fit = fitter.fit(FormExam::new(task, Way::Held(no_input.clone()), vec![Rc::new(solved)]))?;
            let Some(judged) = fit.judged.first() else { continue };
            // A number, or a word that there is no answer, may be right by chance for what is not the input.
            let is_surely_the_input = !judged.found.answers.is_empty()
                || (held.is_sure && failure.is_none() && evidence::says_its_result(&fit));
            let graded = grade_fit(subject, whole, fit, held.is_sure)?;
            if graded.is_right() && is_surely_the_input {
                return Ok(Some(graded));
            }
            if graded.evidence != Evidence::None {
                failure = better(failure, graded);
            }
        }
    }
    Ok(failure)
}

/// The fit has made the exam's only run. `is_sure` if nothing else in the source could be the input.
fn grade_fit(subject: &Subject, whole: &Prepared, fit: Fit, is_sure: bool) -> Result<Graded, RunError> {
    let judged = &fit.judged[0];
    let solved = &fit.trials[0].solved;
    let cases = fit.exam.cases(subject.seed);
    let mut evidence = Evidence::None;
    let mut failed = None;
    if let Some(symptom) = &judged.symptom {
        let is_easy = solved.is_complete && solved.steps <= MOST_STEPS_OF_AN_INPUT;
        if symptom.ran_out() && !is_easy {
            return Err(refusal!("check-unlucky").into());
        }
        let is_capped = file::compares_with(subject.code, judged.found.answers.len());
        evidence = evidence::of_held_input(&fit, symptom, is_sure, is_capped);
        let is_only_slow = symptom.ran_out() && !cases[0].is_tiny();
        let symptom = if is_only_slow { Symptom::Slow } else { symptom.clone() };
        failed = Some(Failed { case: cases[0].clone(), symptom, after: None });
    }
    let has_fixed_start = !fit.exam.task.form.may_start_anywhere;
    let lines_of_search = file::lines_of_search(subject.code, subject.functions, has_fixed_start);
    let grade = Grade { tried: 1, failed };
    Ok(Graded {
        prepared: whole.clone(),
        exam: fit.exam,
        cases,
        grade,
        evidence,
        lines_of_search,
        other_searches: Vec::new(),
    })
}

/// A search that never empties a cell again still solves some puzzles. Every sudoku has one size, so a harder one can be
/// written in the place of a program's own.
pub fn failure_on_another_puzzle(subject: &Subject, passed: &Graded) -> Result<Option<Graded>, RunError> {
    let task = passed.exam.task;
    if !task.form.is_sudoku() {
        return Ok(None);
    }
    let puzzles = InputMaker::new(task, subject.seed).round();
    let small = puzzles.into_iter().filter(|puzzle| puzzle.steps <= MOST_STEPS_OF_A_SMALL_INPUT);
    let Some(hardest) = small.max_by_key(|puzzle| puzzle.steps) else { return Ok(None) };
    let Some(replacement) = file::with_other_puzzle(subject.code, task.form, &hardest.question) else {
        return Ok(None);
    };
    let prepared = subject.entered_at(EntryPoint { replacement: Some(replacement), ..EntryPoint::default() })?;
    let mut exam = passed.exam.clone();
    exam.inputs = vec![hardest];
    let graded = subject.grade(prepared, exam)?;
    let fails = graded.grade.failed.as_ref().is_some_and(|failed| !failed.symptom.ran_out());
    Ok(fails.then_some(Graded { evidence: Evidence::PassesOthers, ..graded }))
}
