//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{A_LIST, NUMBERS};
use crate::problem_kit::exam::{Form, Notation};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["increasingsubseq", "decreasingsubseq"],
    givens: &[NUMBERS],
    layouts: A_LIST,
    notations: &[Notation::LIST],
    ..Form::PLAIN
}];
