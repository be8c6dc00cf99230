//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{A_LIST_AND_A_NUMBER, K, NUMBERS};
use crate::problem_kit::exam::{Asked, Form};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["kpartition", "partitionk", "equalsubset"],
    givens: &[NUMBERS, K],
    layouts: A_LIST_AND_A_NUMBER,
    may_give: &[Asked::Exists],
    ..Form::PLAIN
}];
