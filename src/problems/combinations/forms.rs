//! The forms in which textbooks and labs set it.

use serde_json::json;

use super::exam::EXAM;
use crate::problem_kit::exam::usual::{A_LIST_AND_A_NUMBER, K, NAMES_OF_ITEMS, TWO_VALUES};
use crate::problem_kit::exam::{Form, Given, Notation, Shape};

const UP_TO_N: Form = Form {
    exam: &EXAM,
    name_hints: &["combin", "组合"],
    givens: &[Given { shape: Shape::Number, names: &["n"] }, K],
    layouts: TWO_VALUES,
    notations: &[Notation::LIST, Notation::JOINED],
    ..Form::PLAIN
};

const OF_ITEMS: Form = Form {
    givens: &[Given { shape: Shape::Pool, names: NAMES_OF_ITEMS }, K],
    layouts: A_LIST_AND_A_NUMBER,
    random_input: Some(|picker, size| {
        let items = picker.distinct(2 + size / 2, 1..=9);
        let k = 1 + picker.below(items.len());
        vec![json!(items), json!(k)]
    }),
    ..UP_TO_N
};

pub const FORMS: &[Form] = &[UP_TO_N, OF_ITEMS];
