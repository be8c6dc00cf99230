//! A solution's answers beside the right ones, for the player to show.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::exam::{Exam, Input};
use super::examiner::{Allowance, Examiner};
use super::flaws::{AnswerDiff, Flaw};
use super::recognition;
use crate::job::Cancel;
use crate::traced::Prepared;

pub struct Marked {
    /// For each answer that the solution gave, what is wrong with it.
    pub flaws: Vec<Option<Flaw>>,
    /// Each right answer, and whether the solution lacks it.
    pub right: Vec<(Json, bool)>,
}

/// Marks the answers that the file gives on the input that it was prepared with. `None` unless the catalog asks it for
/// every answer, and it returns a list.
pub fn mark_answers(prepared: &Prepared, cancel: &Cancel) -> Option<Marked> {
    if !prepared.submission.criteria.is_empty() {
        return None;
    }
    let exam = recognition::choose_exam(prepared, cancel).ok().filter(Exam::lists_answers)?;
    let case = exam.case_for(&Input::of(prepared).ok()?).ok()?;
    let outcome = Examiner::new(&exam, &prepared.program, cancel).outcome_of(&case, Allowance::Full).ok()?.ok()?;

    let right = case.expected.as_array()?;
    let key = |answer: &Json| exam.answer_key(answer);
    let wanted: HashSet<String> = right.iter().map(key).collect();
    let diff = AnswerDiff::of(outcome.returned.as_array()?.iter().map(key), |key| wanted.contains(key));
    let right = right.iter().map(|answer| (answer.clone(), diff.is_missing(&key(answer)))).collect();
    Some(Marked { flaws: diff.flaws, right })
}
