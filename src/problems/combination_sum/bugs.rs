use super::CombinationSum;
use crate::problem_kit::duplicates::{NoDedupe, NoSort, SkipAcrossLevels};
use crate::problem_kit::mistakes::{Mistake, NoCopy, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: CombinationSum, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-copy") => planted(search, NoCopy),
        Some("no-sort") => planted(search, Unsorted),
        Some("no-dedupe") => planted(search, NoDedupe),
        Some("wrong-start") => planted(search, WrongStart),
        Some("skip-across-levels") => planted(search, SkipAcrossLevels),
        _ => Box::new(search),
    }
}

/// Hands down the start that the other of the two problems needs.
#[derive(Clone)]
struct WrongStart;

impl Mistake<CombinationSum> for WrongStart {
    #[inline]
    fn place(&mut self, search: &mut CombinationSum, i: Choice) {
        search.place(i);
        search.start = if search.reuses { i + 1 } else { i };
    }

    fn explain(&self, search: &CombinationSum, moment: Moment) -> Option<String> {
        if moment.kind != Kind::Call || search.missing <= 0 {
            return None;
        }
        let value = *search.path.last()?;
        Some(if search.reuses {
            t!("combination-sum-call-moves-on", value = value)
        } else {
            t!("combination-sum-call-stays", value = value)
        })
    }
}

/// Here a forgotten sort also lets a cut take away candidates that fit.
#[derive(Clone)]
struct Unsorted;

impl Mistake<CombinationSum> for Unsorted {
    fn explain(&self, search: &CombinationSum, moment: Moment) -> Option<String> {
        let target = search.target;
        match (moment.kind, moment.choice) {
            (Kind::Start, _) => Some(t!("combination-sum-start-unsorted", target = target)),
            (Kind::Cut, Some(i)) => {
                let &lost = search.nums[i as usize..].iter().find(|&&later| later <= search.missing)?;
                Some(t!("combination-sum-cut-unsorted", sum = search.sum_with(i), target = target, lost = lost))
            }
            _ => NoSort(search.nums.clone()).explain(search, moment),
        }
    }
}
