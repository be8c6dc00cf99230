//! A solution's answers beside the right ones, for the player to show.

use super::exam::{Exam, Input};
use super::examiner::{Allowance, Examiner};
use super::flaws::Marked;
use super::recognition;
use crate::job::Cancel;
use crate::traced::Prepared;

/// Marks the answers that the file gives on the input that it was prepared with. `None` unless the catalog asks it for
/// every answer, and it returns a list.
pub fn mark_answers(prepared: &Prepared, cancel: &Cancel) -> Option<Marked> {
    if !prepared.submission.criteria.is_empty() || !recognition::fits_leetcode(prepared) {
        return None;
    }
    let exam = recognition::choose_exam(prepared, cancel).ok().filter(Exam::lists_answers)?;
    let case = exam.case_for(&Input::of(prepared).ok()?).ok()?;
    let outcome = Examiner::new(&exam, &prepared.program, cancel).outcome_of(&case, Allowance::Full).ok()?.ok()?;

    Some(Marked::of(case.expected.as_array()?, outcome.returned.as_array()?, |answer| exam.answer_key(answer)))
}
