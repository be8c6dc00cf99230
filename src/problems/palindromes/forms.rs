//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{ONE_VALUE, TEXT};
use crate::problem_kit::exam::{Form, Notation};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["palindromepart", "palindromicpart"],
    givens: &[TEXT],
    layouts: ONE_VALUE,
    notations: &[Notation::LIST, Notation::LINE],
    ..Form::PLAIN
}];
