//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::{Form, Notation, Question, items_of, usual};

const NOTATIONS: &[Notation] = &[
    Notation { read: |question, value| arranged(&Notation::LIST, question, value), ..Notation::LIST },
    Notation { read: |question, value| arranged(&Notation::JOINED, question, value), ..Notation::JOINED },
];

pub const FORMS: &[Form] = &usual::of_items(&EXAM, &["permut", "排列"], NOTATIONS);
pub const FORMS_2: &[Form] = &usual::of_items_that_repeat(&EXAM_2, &["permuteunique", "uniquepermut"], NOTATIONS);

/// What has as many items as the input, or else several of the input's own. A lone number is more likely a count.
fn arranged(notation: &Notation, question: &Question, value: &Json) -> Option<Json> {
    let answer = (notation.read)(question, value)?;
    let items = items_of(&answer);
    let own = items_of(&question.givens[0]);
    let is_a_part = items.len() > 1 && items.iter().all(|item| own.contains(item));
    (items.len() == question.size() || is_a_part).then_some(answer)
}
