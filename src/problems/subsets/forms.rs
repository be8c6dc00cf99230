//! The forms in which textbooks and labs set it.

use serde_json::json;

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::{Form, Notation, usual};

const NOTATIONS: &[Notation] = &[Notation::LIST, Notation::JOINED, Notation::FLAGS];

pub const FORMS: &[Form] = &usual::of_items(&EXAM, &["subset", "powerset", "子集"], NOTATIONS);
pub const FORMS_2: &[Form] = &{
    let [of_numbers, of_letters, of_names] =
        usual::of_items_that_repeat(&EXAM_2, &["subsetswithdup", "uniquesubset"], NOTATIONS);
    // For some courses the `ab` and the `ba` of `aba` are two answers. In a sorted string the question does not arise.
    let of_sorted_letters = Form {
        variant_message: Some("variant-sorted-letters"),
        random_input: Some(|picker, size| {
            let mut letters = usual::letters(picker, size);
            letters.sort_unstable();
            vec![json!(String::from_iter(letters))]
        }),
        allows_input: |givens| givens[0].as_str().is_some_and(|text| text.chars().is_sorted()),
        ..of_letters
    };
    [of_numbers, of_sorted_letters, of_names]
};
