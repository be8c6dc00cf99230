//! Skipping a value that the same loop has already tried, and the ways to get that wrong.

use std::rc::Rc;

use super::mistakes::Mistake;
use super::notation::list;
use super::{Moment, Variant, Watchable};
use crate::run::DUPLICATE;
use crate::search::{Choice, Kind, Test};
use crate::words::t;

/// Sorting puts equal values side by side, unless the bug is to forget it.
pub fn sorted(nums: &[i64], variant: &Variant) -> Rc<[i64]> {
    let mut nums = nums.to_vec();
    if !variant.has("no-sort") {
        nums.sort_unstable();
    }
    nums.into()
}

/// The branch of the running loop that has already tried the value which this step skips, or wrongly places.
pub fn tried_before(problem: &dyn Watchable, moment: Moment) -> Option<Choice> {
    let choice = moment.choice_of(Kind::Place).or(moment.rejected_for(DUPLICATE))?;
    let value = problem.label(choice);
    let tried = moment.walk.branches(moment.walk.depth()).iter().map(|branch| branch.choice);
    tried.rev().find(|&other| problem.label(other) == value)
}

/// If the loop has not tried the value, it was a test that looks across levels, and saw the end of the path.
pub fn culprit(problem: &dyn Watchable, moment: Moment) -> Option<Choice> {
    tried_before(problem, moment).or_else(|| moment.walk.path().pop())
}

/// The sentence for a step that skips a repeated value.
pub fn explain(problem: &dyn Watchable, moment: Moment) -> Option<String> {
    moment.rejected()?;
    let earlier = tried_before(problem, moment)?;
    Some(t!("duplicate-skipped", value = problem.label(earlier), earlier = earlier))
}

/// The value that this step places, if its loop has tried it before.
fn repeat_placed(problem: &dyn Watchable, moment: Moment) -> Option<String> {
    moment.choice_of(Kind::Place)?;
    Some(problem.label(tried_before(problem, moment)?))
}

/// Leaves out the test for a repeated value, which must be the last that the search makes.
#[derive(Clone)]
pub struct NoDedupe;

impl<S: Watchable> Mistake<S> for NoDedupe {
    #[inline]
    fn test(&self, search: &S, choice: Choice, first: Choice) -> Test {
        match search.test(choice, first) {
            Test::Reject(DUPLICATE) => Test::Fits,
            other => other,
        }
    }

    fn explain(&self, search: &S, moment: Moment) -> Option<String> {
        Some(t!("duplicate-let-in", value = repeat_placed(search, moment)?))
    }
}

/// Writes `i > 0` for `i > start`.
#[derive(Clone)]
pub struct SkipAcrossLevels;

impl<S: Watchable> Mistake<S> for SkipAcrossLevels {
    #[inline]
    fn test(&self, search: &S, i: Choice, _start: Choice) -> Test {
        search.test(i, 0)
    }

    fn explain(&self, search: &S, moment: Moment) -> Option<String> {
        let i = moment.rejected_for(DUPLICATE)?;
        if tried_before(search, moment).is_some() {
            return None;
        }
        Some(t!("duplicate-across-levels", value = search.label(i)))
    }
}

/// Points out that [`sorted`] has left these numbers as they were.
#[derive(Clone)]
pub struct NoSort(pub Rc<[i64]>);

impl<S: Watchable> Mistake<S> for NoSort {
    fn explain(&self, search: &S, moment: Moment) -> Option<String> {
        Some(match moment.kind {
            Kind::Start => t!("duplicate-start-unsorted", nums = list(&*self.0)),
            _ => t!("duplicate-unsorted", value = repeat_placed(search, moment)?),
        })
    }
}
