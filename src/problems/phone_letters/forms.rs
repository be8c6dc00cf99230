//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{ONE_VALUE, TEXT};
use crate::problem_kit::exam::{Form, Notation, Printed, Question};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["keypad", "phone", "lettercombin"],
    givens: &[TEXT],
    layouts: ONE_VALUE,
    notations: &[Notation::new("notation-strings", Printed::Word { marks: "" }, word)],
    ..Form::PLAIN
}];

fn word(question: &Question, value: &Json) -> Option<Json> {
    let word = value.as_str()?;
    let fits = word.len() == question.size() && word.chars().all(|letter| letter.is_ascii_alphabetic());
    fits.then(|| word.to_ascii_lowercase().into())
}
