//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::EXAM;
use crate::problem_kit::exam::Field::{Length, Value};
use crate::problem_kit::exam::usual::TEXT;
use crate::problem_kit::exam::{Asked, Form, Given, Notation, Printed, Question, Shape, rules};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["wordbreak"],
    givens: &[TEXT, Given { shape: Shape::Words, names: &["words", "dict"] }],
    layouts: &[
        &[Value(0), Length(1), Value(1)],
        &[Length(1), Value(1), Value(0)],
        &[Value(0), Value(1)],
        &[Value(1), Value(0)],
    ],
    may_give: &[Asked::All, Asked::Count, Asked::Exists],
    notations: &[Notation::new("notation-sentences", Printed::List, sentence)],
    ..Form::PLAIN
}];

fn sentence(_: &Question, value: &Json) -> Option<Json> {
    let words: Vec<String> = rules::read(value)?;
    if words.is_empty() { None } else { Some(words.join(" ").into()) }
}
