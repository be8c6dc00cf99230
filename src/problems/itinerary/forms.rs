//! The forms in which textbooks and labs set it.

use super::exam::EXAM;
use crate::problem_kit::exam::usual::A_LIST;
use crate::problem_kit::exam::{Asked, Form, Given, Notation, Shape};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["itinerary"],
    givens: &[Given { shape: Shape::Tickets, names: &["tickets", "flights"] }],
    layouts: A_LIST,
    may_give: &[Asked::One],
    notations: &[Notation::LIST],
    ..Form::PLAIN
}];
