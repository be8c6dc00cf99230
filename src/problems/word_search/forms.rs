//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::Field::{Length, Value, Width};
use crate::problem_kit::exam::usual::TEXT;
use crate::problem_kit::exam::{Asked, Form, Given, Shape};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["wordsearch"],
    givens: &[Given { shape: Shape::LetterGrid, names: &["board", "grid", "mat"] }, TEXT],
    layouts: &[
        &[Length(0), Width(0), Value(0), Value(1)],
        &[Length(0), Width(0), Value(0), Length(1), Value(1)],
        &[Value(1), Length(0), Width(0), Value(0)],
        &[Length(0), Value(0), Value(1)],
    ],
    may_give: &[Asked::Exists],
    ..Form::PLAIN
}];
