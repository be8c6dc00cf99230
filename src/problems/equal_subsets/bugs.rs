use super::{EqualSubsets, letter};
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind};
use crate::words::t;

pub fn plant(search: EqualSubsets, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Takes a number out of its bucket, and leaves it in the bucket's sum.
#[derive(Clone)]
struct NoUndo;

impl Mistake<EqualSubsets> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut EqualSubsets, choice: Choice) {
        let (_, bucket) = search.number_and_bucket(choice);
        search.path.pop();
        search.buckets[bucket].pop();
    }

    fn explain(&self, search: &EqualSubsets, moment: Moment) -> Option<String> {
        let (number, bucket) = search.number_and_bucket(moment.choice_of(Kind::Undo)?);
        Some(t!("equal-subsets-undo-forgotten", number = number, bucket = letter(bucket), sum = search.sums[bucket]))
    }
}
