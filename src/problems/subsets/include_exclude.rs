//! Take or skip: a subset is complete once every number has been decided on.

use crate::problem_kit::take_or_skip::{Requirement, Selection};
use crate::words::t;

#[derive(Clone)]
pub struct AnySubset;

impl Requirement for AnySubset {
    #[inline]
    fn is_finished(&self, selection: &Selection) -> bool {
        selection.i == selection.nums.len()
    }

    #[inline]
    fn is_answer(&self, _selection: &Selection) -> bool {
        true
    }

    /// To skip a value is to skip its repeats too.
    #[inline]
    fn next(&self, nums: &[i64], i: usize, takes: bool) -> usize {
        i + if takes { 1 } else { nums[i..].iter().take_while(|&&number| number == nums[i]).count() }
    }

    fn explain_ending(&self, _selection: &Selection) -> String {
        t!("subsets-all-decided")
    }
}
