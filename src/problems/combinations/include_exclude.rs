//! Take or skip: a combination is complete as soon as it has k numbers.

use crate::problem_kit::strips;
use crate::problem_kit::take_or_skip::{Requirement, Selection};
use crate::run::Part;
use crate::words::t;

#[derive(Clone)]
pub struct OfSize {
    pub k: usize,
    pub prunes: bool,
}

impl Requirement for OfSize {
    const FIRST_INDEX: usize = 1;

    #[inline]
    fn is_finished(&self, selection: &Selection) -> bool {
        let needed = self.k - selection.path.len();
        let left = selection.nums.len() - selection.i;
        needed == 0 || left == 0 || (self.prunes && left < needed)
    }

    #[inline]
    fn is_answer(&self, selection: &Selection) -> bool {
        selection.path.len() == self.k
    }

    fn explain_ending(&self, selection: &Selection) -> String {
        match (self.k - selection.path.len(), selection.nums.len() - selection.i) {
            (0, _) => t!("combinations-call-full", k = self.k),
            (needed, 0) => t!("combinations-call-spent", needed = needed, n = selection.nums.len()),
            (needed, left) => t!("combinations-too-few-undecided", needed = needed, left = left),
        }
    }

    fn meter(&self, selection: &Selection) -> Option<Part> {
        Some(strips::count_meter("k", selection.path.len(), self.k))
    }
}
