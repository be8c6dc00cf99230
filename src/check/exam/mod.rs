//! Where inputs and right answers come from.
//!
//! The rest of `check` knows only the [`Exam`] trait. Here are the exams of the `catalog`, and a `custom` one
//! made from the user's own cases or right solution. `forms` has a third.

mod case;
mod catalog;
mod custom;
mod input;
mod symptom;

use serde_json::Value as Json;

use crate::process::RunError;
pub use case::{Case, Limit, Purpose};
pub use catalog::CatalogExam;
pub use custom::{CustomExam, Material, TIME_BEYOND_EXAMPLES};
pub use input::Input;
pub use symptom::{Symptom, compare_answers};

/// What a call gave back.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub returned: Json,
    /// As the call left them.
    pub arguments: Vec<Json>,
    /// By a function whose entry point keeps that.
    pub printed: String,
}

/// A small input on which a search that lacks some pruning makes far more calls than it needs.
pub struct WasteTest {
    pub case: Case,
    /// From this many recursive calls on, the advice is given.
    pub too_many_calls: u64,
    pub advice: String,
}

/// What a solution is held to. The verdict's sentence claims no more than that.
#[derive(Clone, Debug, Default)]
pub enum Standard {
    /// The problem with this title.
    Problem(String),
    /// The right solution in the file of this name.
    Solution(String),
    /// The user's own cases.
    #[default]
    Cases,
}

impl Standard {
    pub fn is_known_problem(&self) -> bool {
        matches!(self, Self::Problem(_))
    }
}

pub trait Exam {
    fn standard(&self) -> Standard;

    /// The inputs to try, in order. The small ones come first, and the smallest of those first.
    fn cases(&self, seed: u64) -> Vec<Case>;

    /// What a fix must pass besides: far more small inputs, none of them among [`Exam::cases`], and the large ones.
    fn confirmation_cases(&self, seed: u64) -> Result<Vec<Case>, RunError>;

    /// The case for an input that the user gave, or that [`Exam::smaller`] did.
    fn case_for(&self, input: &Input) -> Result<Case, RunError>;

    /// `None` if the outcome is right.
    fn judge(&self, case: &Case, outcome: Outcome) -> Result<Option<Symptom>, RunError>;

    /// Inputs that are a little smaller and just as valid, the boldest first.
    fn smaller(&self, case: &Case) -> Vec<Input>;

    /// The same for a case that the problem may not allow. Of those that come of it, that is in doubt too.
    fn smaller_in_doubt(&self, _case: &Case) -> Vec<Input> {
        Vec::new()
    }

    /// Whether it has cases enough that a change which passes them all is likely to be right.
    fn can_confirm_a_fix(&self) -> bool {
        true
    }

    /// Whether a call finds the globals as the one before left them, as on LeetCode.
    fn shares_globals(&self) -> bool;

    /// What the user should know of a failure, such as where its input came from.
    fn notes_on(&self, _case: &Case, _symptom: &Symptom) -> Vec<String> {
        Vec::new()
    }

    /// Whether a result is a list of every answer.
    fn lists_answers(&self) -> bool;

    /// The same text for answers that count as the same.
    fn answer_key(&self, answer: &Json) -> String {
        answer.to_string()
    }

    /// Why this is no answer to the case, as a clause.
    fn broken_rule(&self, _case: &Case, _answer: &Json) -> Option<String> {
        None
    }

    /// The numbers, texts and tables that the statement names.
    fn literals(&self) -> Vec<Json> {
        Vec::new()
    }

    /// Chosen from cases that the solution has passed.
    fn waste_test(&self, _passed: &[Case]) -> Option<WasteTest> {
        None
    }
}
