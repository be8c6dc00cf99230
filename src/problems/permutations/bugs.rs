use super::Permutations;
use crate::problem_kit::duplicates::{NoDedupe, NoSort};
use crate::problem_kit::mistakes::{Mistake, NoCopy, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::run::USED;
use crate::search::{Choice, Kind};
use crate::words::t;

pub fn plant(search: Permutations, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        Some("no-copy") => planted(search, NoCopy),
        Some("no-sort") => planted(search.clone(), NoSort(search.nums)),
        Some("no-dedupe") => planted(search, NoDedupe),
        _ => Box::new(search),
    }
}

/// Takes the number off the path, and leaves its flag set.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Permutations> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut Permutations, _i: Choice) {
        search.path.pop();
    }

    fn explain(&self, search: &Permutations, moment: Moment) -> Option<String> {
        let i = moment.choice?;
        match moment.kind {
            Kind::Undo => Some(t!("permutations-undo-forgotten", value = search.label(i), i = i)),
            Kind::Reject if moment.reason == Some(USED) && !moment.walk.path().contains(&i) => {
                Some(t!("permutations-used-stale", value = search.label(i), i = i))
            }
            _ => NoDedupe.explain(search, moment),
        }
    }
}
