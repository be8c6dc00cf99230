//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::{Form, Notation, Question, items_of, usual};

const NOTATIONS: &[Notation] = &[
    Notation { read: |question, value| whole(&Notation::LIST, question, value), ..Notation::LIST },
    Notation { read: |question, value| whole(&Notation::JOINED, question, value), ..Notation::JOINED },
];

pub const FORMS: &[Form] = &usual::of_items(&EXAM, &["permut", "排列"], NOTATIONS);
pub const FORMS_2: &[Form] = &usual::of_items_that_repeat(&EXAM_2, &["permuteunique", "uniquepermut"], NOTATIONS);

/// Only what has as many items as the input.
fn whole(notation: &Notation, question: &Question, value: &Json) -> Option<Json> {
    (notation.read)(question, value).filter(|answer| items_of(answer).len() == question.size())
}
