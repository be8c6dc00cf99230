//! Making sure that a function is meant as LeetCode's, before a failure is held against it.

use super::exam::{CatalogExam, Exam};
use super::examiner::{Allowance, Examiner};
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::{Match, Prepared};
use crate::values::{command_line, path_argument};
use crate::words::refusal;

/// What the function returns is looked at on this many of the smallest inputs.
const INPUTS_SAMPLED: usize = 24;

/// How many of its results are of the kind that an exam asks for, and how many are of another.
#[derive(Default)]
struct Kinds {
    right: usize,
    other: usize,
}

/// Whether there is anything to judge it by.
pub fn can_be_judged(prepared: &Prepared) -> bool {
    !prepared.submission.criteria.is_empty() || CatalogExam::all_for(&prepared.entry).is_ok()
}

/// Beside cases of the user's own, a function's name alone does not bring in the catalog's exam.
pub fn is_surely_known(prepared: &Prepared) -> bool {
    let is_in_solution = prepared.entry.function.as_ref().is_some_and(|function| function.is_in_solution());
    (is_in_solution || prepared.submission.problem.is_some()) && CatalogExam::all_for(&prepared.entry).is_ok()
}

/// Where two problems share a function's name, what it returns says which it solves.
pub fn choose_exam(prepared: &Prepared, cancel: &Cancel) -> Result<CatalogExam, RunError> {
    let mut exams = CatalogExam::all_for(&prepared.entry)?;
    let mut best = 0;
    if exams.len() > 1 {
        let mut most_right = 0;
        for (index, exam) in exams.iter().enumerate() {
            let right = sample_kinds(exam, prepared, cancel)?.right;
            if right > most_right {
                best = index;
                most_right = right;
            }
        }
    }
    Ok(exams.swap_remove(best))
}

/// Checks that a function that has failed was meant for this problem. An error says that it may be right for what its
/// author meant.
pub fn require_certainty(exam: &CatalogExam, prepared: &Prepared, cancel: &Cancel) -> Result<(), RunError> {
    let Some(function) = &prepared.entry.function else { return Ok(()) };
    if function.is_in_solution() {
        return Ok(());
    }
    let kinds = sample_kinds(exam, prepared, cancel)?;
    if kinds.right == 0 && kinds.other > 0 {
        let other = refusal!("check-other-form", name = &function.name, asked = exam.asked(), problem = exam.title());
        return Err(other.into());
    }
    if prepared.entry.matched != Match::Exact && prepared.submission.problem.is_none() {
        let file = path_argument(&prepared.submission.path);
        let words =
            [env!("CARGO_PKG_NAME"), "check", &file, "--problem", exam.problem().name, "--function", &function.name];
        let command = command_line(words);
        return Err(
            refusal!("check-only-guessed", name = &function.name, problem = exam.title(), command = command).into()
        );
    }
    Ok(())
}

fn sample_kinds(exam: &CatalogExam, prepared: &Prepared, cancel: &Cancel) -> Result<Kinds, RunError> {
    let mut examiner = Examiner::new(exam, &prepared.program, cancel);
    let mut kinds = Kinds::default();
    for case in exam.cases(0).iter().filter(|case| case.is_small()).take(INPUTS_SAMPLED) {
        let Ok(outcome) = examiner.outcome_of(case, Allowance::Tight)? else { continue };
        match exam.is_of_right_kind(case, outcome) {
            Some(true) => kinds.right += 1,
            Some(false) => kinds.other += 1,
            None => {}
        }
    }
    Ok(kinds)
}
