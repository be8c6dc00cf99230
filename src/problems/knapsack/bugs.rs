use super::Knapsack;
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::run::BOUND;
use crate::search::{Choice, Problem, Test};
use crate::words::t;

pub fn plant(search: Knapsack, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("low-bound") => planted(search, LowBound),
        _ => Box::new(search),
    }
}

/// Leaves the part of an item out of the bound, which a real load can then beat.
#[derive(Clone)]
struct LowBound;

impl Mistake<Knapsack> for LowBound {
    #[inline]
    fn test(&self, search: &Knapsack, choice: Choice, first: Choice) -> Test {
        match search.test(choice, first) {
            Test::Fits if search.has_bound && !search.beats_best(search.bound(choice).whole_items) => {
                Test::Reject(BOUND)
            }
            test => test,
        }
    }

    fn failed_test(&self, search: &Knapsack, moment: Moment) -> Option<String> {
        if moment.reason != Some(BOUND) {
            return search.failed_test(moment);
        }
        Some(format!("{} ≤ {}", search.bound(moment.choice?).whole_items, search.best_at(moment)?.0))
    }

    fn explain(&self, search: &Knapsack, moment: Moment) -> Option<String> {
        let bound = search.bound(moment.rejected_for(BOUND)?);
        search
            .beats_best(bound.total())
            .then(|| t!("knapsack-low-bound", low = bound.whole_items, bound = bound.total()))
    }
}
