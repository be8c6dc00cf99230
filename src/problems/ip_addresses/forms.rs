//! The forms in which textbooks and labs set it.

use serde_json::Value as Json;

use super::exam::EXAM;
use crate::problem_kit::exam::notation::word_of;
use crate::problem_kit::exam::usual::{ONE_VALUE, TEXT};
use crate::problem_kit::exam::{Form, Notation, Printed, Question};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["ipaddress", "restoreip"],
    givens: &[TEXT],
    layouts: ONE_VALUE,
    notations: &[Notation::new("notation-strings", Printed::Word { marks: "." }, address)],
    ..Form::PLAIN
}];

fn address(_: &Question, value: &Json) -> Option<Json> {
    let has_parts = value.as_str()?.matches('.').count() > 1;
    if has_parts { word_of(value, "0123456789.") } else { None }
}
