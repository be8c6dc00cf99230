use super::Subsequences;
use crate::problem_kit::duplicates::NoDedupe;
use crate::problem_kit::mistakes::{Mistake, NoCopy, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Test};

pub fn plant(search: Subsequences, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-copy") => planted(search, NoCopy),
        Some("no-dedupe") => planted(search, NoSeenSet),
        _ => Box::new(search),
    }
}

/// The set `seen` goes with the test that reads it.
#[derive(Clone)]
struct NoSeenSet;

impl Mistake<Subsequences> for NoSeenSet {
    #[inline]
    fn test(&self, search: &Subsequences, i: Choice, start: Choice) -> Test {
        NoDedupe.test(search, i, start)
    }

    fn variables(&self, search: &Subsequences, moment: Moment) -> Vec<(&'static str, String)> {
        search.variables(moment).into_iter().filter(|&(name, _)| name != "seen").collect()
    }

    fn explain(&self, search: &Subsequences, moment: Moment) -> Option<String> {
        NoDedupe.explain(search, moment)
    }
}
