use super::Combinations;
use crate::problem_kit::mistakes::{Mistake, NoCopy, planted};
use crate::problem_kit::{Moment, Watchable, sentences};
use crate::search::{Choice, Problem};

pub fn plant(search: Combinations, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-copy") => planted(search, NoCopy),
        Some("wrong-start") => planted(search, WrongStart),
        _ => Box::new(search),
    }
}

/// Hands down `start + 1` for `i + 1`, which from the root on adds one for each level.
#[derive(Clone)]
struct WrongStart;

impl Mistake<Combinations> for WrongStart {
    #[inline]
    fn place(&mut self, search: &mut Combinations, i: Choice) {
        search.place(i);
        search.start = 1 + search.path.len() as Choice;
    }

    fn explain(&self, _search: &Combinations, moment: Moment) -> Option<String> {
        sentences::of_wrong_start(moment)
    }
}
