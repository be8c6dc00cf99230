//! The forms in which textbooks and labs set it.

use serde_json::json;

use super::exam::{EXAM, EXAM_2};
use crate::problem_kit::exam::usual::{A_LIST_AND_A_NUMBER, NUMBERS, TARGET, numbers_in};
use crate::problem_kit::exam::{Asked, Form, Notation};

const WITH_REUSE: Form = Form {
    exam: &EXAM,
    guessed_by: &["combinationsum"],
    givens: &[NUMBERS, TARGET],
    layouts: A_LIST_AND_A_NUMBER,
    notations: &[Notation::LIST],
    ..Form::PLAIN
};

const EACH_ONCE: Form = Form { exam: &EXAM_2, guessed_by: &["combinationsum2", "combinationsumii"], ..WITH_REUSE };

/// The textbook's "sum of subsets" is given a set, in rising order.
const SUM_OF_SUBSETS: Form = Form {
    guessed_by: &["subsetsum", "sumofsubset", "子集和"],
    variant: Some("variant-rising-set"),
    only_with: &["subsetsum", "sumofsub", "subset(", "subsets(", "increasingorder", "ascendingorder", "子集和"],
    random: Some(|picker, size| {
        let mut set = picker.distinct(2 + size / 2, 1..=4 + size as i64);
        set.sort_unstable();
        let target = picker.number(set[0]..=set.iter().sum());
        vec![json!(set), json!(target)]
    }),
    allows: |givens| numbers_in(&givens[0]).is_sorted_by(|one, next| one < next),
    asked: &[Asked::All, Asked::One, Asked::Count, Asked::Exists],
    notations: &[Notation::LIST, Notation::FLAGS],
    ..EACH_ONCE
};

pub const FORMS: &[Form] = &[WITH_REUSE];
pub const FORMS_2: &[Form] = &[EACH_ONCE, SUM_OF_SUBSETS];
