//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::EXAM;
use crate::problem_kit::exam::notation::word_of;
use crate::problem_kit::exam::usual::{NAMES_OF_N, ONE_VALUE};
use crate::problem_kit::exam::{Form, Given, Notation, Printed, Question, Shape};

const BRACKETS: &str = "(){}";

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["parenthes", "bracket", "括号"],
    givens: &[Given { shape: Shape::Number, names: NAMES_OF_N }],
    layouts: ONE_VALUE,
    notations: &[Notation::new("notation-strings", Printed::Word { marks: BRACKETS }, brackets)],
    ..Form::PLAIN
}];

fn brackets(_: &Question, value: &Json) -> Option<Json> {
    Some(word_of(value, BRACKETS)?.as_str()?.replace('{', "(").replace('}', ")").into())
}
