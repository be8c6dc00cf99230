//! Where inputs and right answers come from.
//!
//! The rest of `check` knows only the [`Exam`] trait. The catalog's exams are one implementation of it.

mod case;
mod catalog;
mod symptom;

use serde_json::Value as Json;

use crate::words::Refusal;
pub use case::{Case, Input, Purpose};
pub use catalog::CatalogExam;
pub use symptom::{Symptom, compare_answers};

/// What a call gave back.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub returned: Json,
    /// As the call left them.
    pub arguments: Vec<Json>,
}

/// A small input on which a search that lacks some pruning makes far more calls than it needs.
pub struct WasteTest {
    pub case: Case,
    /// From this many recursive calls on, the advice is given.
    pub too_many_calls: u64,
    pub advice: String,
}

pub trait Exam {
    /// What is to be solved, for the verdict's sentence.
    fn title(&self) -> String;

    /// The inputs to try, in order. The small ones come first, and the smallest of those first.
    fn cases(&self, seed: u64) -> Vec<Case>;

    /// What a fix must pass besides: far more small inputs, none of them among [`Exam::cases`], and the large ones.
    fn confirmation_cases(&self, seed: u64) -> Vec<Case>;

    /// The case for an input that the user gave, or that [`Exam::smaller`] did.
    fn case_for(&self, input: &Input) -> Result<Case, Refusal>;

    /// `None` if the outcome is right.
    fn judge(&self, case: &Case, outcome: Outcome) -> Option<Symptom>;

    /// Inputs that are a little smaller and just as valid, the boldest first.
    fn smaller(&self, case: &Case) -> Vec<Input>;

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
