//! Which of a draft's edits are tried, and in what order.

use std::collections::HashMap;

use super::marks::Marks;
use crate::check::edits::{self, Edit};
use crate::check::exam::Case;
use crate::languages::idioms::Tier;

/// Of the tests that one rule would add, this many go ahead of other edits. All would crowd those out.
const FAVOURED_TESTS_OF_A_RULE: usize = 50;
/// Within a tier the rules take turns, so that one with hundreds of edits does not hold up those with a few.
const EDITS_OF_ONE_TURN: usize = 40;
const MOST_PAIRS: usize = 600;
/// A few numbers with this many digits add up to more than an `int` holds.
const DIGITS_OF_A_LARGE_NUMBER: usize = 9;

/// In the order that suits the way in which a draft fails: one that finds too little needs no further test.
pub fn suited(mut edits: Vec<Edit>, marks: &Marks, failed: &Case) -> Vec<Edit> {
    let may_overflow = has_large_number(failed);
    edits.retain(|edit| may_overflow || !edits::only_widens_numbers(edit.mistake));
    edits.retain(|edit| marks.repeats_answers || !edits::only_stops_repeats(edit.mistake));
    let mut counts: HashMap<&str, usize> = HashMap::new();
    edits.sort_by_cached_key(|edit| {
        let count = counts.entry(edit.rule).or_default();
        *count += 1;
        let tier = if edits::adds_a_test(edit.mistake) { tier_of_a_test(edit, *count, marks) } else { edit.tier };
        (tier, *count / EDITS_OF_ONE_TURN)
    });
    edits
}

/// `count` is its place among the edits of its rule.
fn tier_of_a_test(edit: &Edit, count: usize, marks: &Marks) -> Tier {
    if !marks.is_too_lenient {
        Tier::Rare
    } else if count > FAVOURED_TESTS_OF_A_RULE {
        edit.tier
    } else if marks.runs_away && edit.mistake == "missing-stop" {
        Tier::Law
    } else if marks.have_every_right_answer() {
        edit.tier.more_likely().more_likely()
    } else {
        edit.tier.more_likely()
    }
}

fn has_large_number(case: &Case) -> bool {
    let text = format!("{:?} {}", case.input, case.expected);
    text.split(|letter: char| !letter.is_ascii_digit()).any(|digits| digits.len() >= DIGITS_OF_A_LARGE_NUMBER)
}

/// Each of two faults can hide the other, so that no single edit shows a gain. The likeliest pairs come first.
pub fn pairs(edits: &[&Edit]) -> Vec<Edit> {
    let mut pairs = Vec::new();
    for (index, &later) in edits.iter().enumerate() {
        for &earlier in edits[..index].iter().filter(|earlier| earlier.blamed != later.blamed) {
            pairs.extend(Edit::together(vec![earlier.clone(), later.clone()]));
            if pairs.len() == MOST_PAIRS {
                return pairs;
            }
        }
    }
    pairs
}
