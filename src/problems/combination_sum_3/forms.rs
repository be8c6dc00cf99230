//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{K, TWO_VALUES};
use crate::problem_kit::exam::{Form, Given, Notation, Shape};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["combinationsum3", "combinationsumiii"],
    givens: &[K, Given { shape: Shape::Number, names: &["n", "target", "sum"] }],
    layouts: TWO_VALUES,
    notations: &[Notation::LIST],
    ..Form::PLAIN
}];
