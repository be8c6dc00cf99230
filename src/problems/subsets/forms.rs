//! The forms in which textbooks and labs set it.

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::{Form, Notation, usual};

const NOTATIONS: &[Notation] = &[Notation::LIST, Notation::JOINED, Notation::FLAGS];

pub const FORMS: &[Form] = &usual::of_items(&EXAM, &["subset", "powerset", "子集"], NOTATIONS);
pub const FORMS_2: &[Form] = &usual::of_items_that_repeat(&EXAM_2, &["subsetswithdup", "uniquesubset"], NOTATIONS);
