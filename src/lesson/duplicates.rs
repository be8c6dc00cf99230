//! Skipping a value that the same loop has already tried, and the ways to get that wrong.

use std::rc::Rc;

use super::{Lesson, Moment, Variant};
use crate::search::{Choice, Kind, Reason};
use crate::words::t;

pub const REASON: Reason = "duplicate";

/// The test that a loop over sorted numbers makes.
#[derive(Clone, Copy)]
pub enum Dedupe {
    Never,
    InThisLoop,
    /// The bug of writing `i > 0` for `i > start`.
    AcrossLevels,
}

impl Dedupe {
    pub fn of(variant: &Variant) -> Self {
        match variant.bug {
            Some("no-dedupe") => Self::Never,
            Some("skip-across-levels") => Self::AcrossLevels,
            _ => Self::InThisLoop,
        }
    }

    #[inline]
    pub fn skips(self, nums: &[i64], i: usize, start: usize) -> bool {
        match self {
            Self::Never => false,
            Self::InThisLoop => i > start && nums[i] == nums[i - 1],
            Self::AcrossLevels => i > 0 && nums[i] == nums[i - 1],
        }
    }
}

/// Sorting puts equal values side by side, unless the bug is to forget it.
pub fn sorted(nums: &[i64], variant: &Variant) -> Rc<[i64]> {
    let mut nums = nums.to_vec();
    if !variant.has("no-sort") {
        nums.sort_unstable();
    }
    nums.into()
}

/// The branch of the running loop that has already tried the value which this step skips, or wrongly places.
pub fn twin(lesson: &dyn Lesson, moment: Moment) -> Option<Choice> {
    let choice = moment.choice.filter(|_| moment.kind == Kind::Place || moment.reason == Some(REASON))?;
    let value = lesson.label(choice);
    let tried = moment.walk.branches(moment.walk.depth()).iter().map(|branch| branch.choice);
    tried.rev().find(|&other| lesson.label(other) == value)
}

/// With no twin, it was a test that looks across levels, and saw the end of the path.
pub fn culprit(lesson: &dyn Lesson, moment: Moment) -> Option<Choice> {
    twin(lesson, moment).or_else(|| moment.walk.path().pop())
}

/// For a step that skips a repeated value, or that should have.
pub fn explain(lesson: &dyn Lesson, moment: Moment, bug: Option<&str>) -> Option<String> {
    let value = lesson.label(moment.choice?);
    Some(match (twin(lesson, moment), moment.reason) {
        (Some(twin), Some(_)) => t!("duplicate-skipped", value = value, twin = twin),
        (Some(_), None) if bug == Some("no-sort") => t!("duplicate-unsorted", value = value),
        (Some(_), None) => t!("duplicate-let-in", value = value),
        (None, Some(REASON)) => t!("duplicate-across-levels", value = value),
        (None, _) => return None,
    })
}
