use super::Subsets;
use crate::problem_kit::duplicates::{NoDedupe, NoSort, SkipAcrossLevels};
use crate::problem_kit::mistakes::{Mistake, NoCopy, planted};
use crate::problem_kit::{Moment, Watchable, sentences};
use crate::search::{Choice, Problem};

pub fn plant(search: Subsets, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-copy") => planted(search, NoCopy),
        Some("no-sort") => planted(search.clone(), NoSort(search.nums)),
        Some("no-dedupe") => planted(search, NoDedupe),
        Some("wrong-start") => planted(search, WrongStart),
        Some("skip-across-levels") => planted(search, SkipAcrossLevels),
        _ => Box::new(search),
    }
}

/// Hands down `start + 1` for `i + 1`, which from the root on adds one for each level.
#[derive(Clone)]
struct WrongStart;

impl Mistake<Subsets> for WrongStart {
    #[inline]
    fn place(&mut self, search: &mut Subsets, i: Choice) {
        search.place(i);
        search.start = search.length as Choice;
    }

    fn explain(&self, _search: &Subsets, moment: Moment) -> Option<String> {
        sentences::of_wrong_start(moment)
    }
}
