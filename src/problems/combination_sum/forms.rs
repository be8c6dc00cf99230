//! The forms in which textbooks and labs set it.

use serde_json::json;

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::usual::{A_LIST_AND_A_NUMBER, NUMBERS, TARGET, numbers_in};
use crate::problem_kit::exam::{Asked, Form, Notation};

const WITH_REUSE: Form = Form {
    exam: &EXAM,
    name_hints: &["combinationsum"],
    givens: &[NUMBERS, TARGET],
    layouts: A_LIST_AND_A_NUMBER,
    notations: &[Notation::LIST, Notation::RUN, Notation::PARAGRAPH],
    ..Form::PLAIN
};

const EACH_ONCE: Form = Form { exam: &EXAM_2, name_hints: &["combinationsum2", "combinationsumii"], ..WITH_REUSE };

/// The textbook's "sum of subsets" is given a set, in rising order.
const SUM_OF_SUBSETS: Form = Form {
    name_hints: &["subsetsum", "sumofsubset", "子集和"],
    variant_message: Some("variant-rising-set"),
    only_if_mentioned: &[
        "subsetsum",
        "sumofsub",
        "subset(",
        "subsets(",
        "nosubset",
        "subsetwith",
        "subsetswith",
        "increasingorder",
        "ascendingorder",
        "子集和",
    ],
    random_input: Some(|picker, size| {
        let mut set = picker.distinct(2 + size / 2, 1..=4 + size as i64);
        set.sort_unstable();
        let sum: i64 = set.iter().sum();
        // A target beyond the sum sends the textbook's search past the end of the list, unless it is turned away first.
        let target = if picker.one_in(8) { sum + picker.number(1..=sum) } else { picker.number(set[0]..=sum) };
        vec![json!(set), json!(target)]
    }),
    allows_input: |givens| numbers_in(&givens[0]).is_sorted_by(|one, next| one < next),
    may_give: &[Asked::All, Asked::One, Asked::Count, Asked::Exists],
    notations: &[Notation::LIST, Notation::FLAGS, Notation::RUN, Notation::PARAGRAPH],
    ..EACH_ONCE
};

pub const FORMS: &[Form] = &[WITH_REUSE];
pub const FORMS_2: &[Form] = &[EACH_ONCE, SUM_OF_SUBSETS];
