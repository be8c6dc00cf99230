//! Take or skip: a candidate is taken again and again until it is skipped, and then never again.

use crate::problem_kit::take_or_skip::{Requirement, Selection};
use crate::run::{Meter, Part};
use crate::words::t;

#[derive(Clone)]
pub struct AddingUp {
    pub target: i128,
    pub prunes: bool,
}

fn total(selection: &Selection) -> i128 {
    selection.path.iter().copied().map(i128::from).sum()
}

impl Requirement for AddingUp {
    #[inline]
    fn is_finished(&self, selection: &Selection) -> bool {
        let missing = self.target - total(selection);
        match selection.nums.get(selection.i) {
            Some(&next) if self.prunes => missing < next.into(),
            Some(_) => missing <= 0,
            None => true,
        }
    }

    #[inline]
    fn is_answer(&self, selection: &Selection) -> bool {
        total(selection) == self.target
    }

    #[inline]
    fn next(&self, _nums: &[i64], i: usize, takes: bool) -> usize {
        if takes { i } else { i + 1 }
    }

    fn explain_ending(&self, selection: &Selection) -> String {
        let total = total(selection);
        let target = self.target;
        match selection.nums.get(selection.i) {
            _ if total == target => t!("combination-sum-call-met", target = target),
            _ if total > target => t!("combination-sum-call-past", total = total, target = target),
            Some(next) => t!("combination-sum-cut", sum = format!("{total} + {next}"), target = target),
            None => t!("combination-sum-call-spent", missing = target - total),
        }
    }

    fn meter(&self, selection: &Selection) -> Option<Part> {
        Some(Part::Meter(Meter { title: "total".into(), value: total(selection), extra: 0, target: self.target }))
    }
}
