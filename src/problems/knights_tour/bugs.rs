use super::Tour;
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: Tour, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Takes a move back, and leaves its square marked as visited.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Tour> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut Tour, _choice: Choice) {
        search.path.pop();
    }

    fn explain(&self, search: &Tour, moment: Moment) -> Option<String> {
        let square = search.spot(moment.choice?);
        match moment.kind {
            Kind::Undo => Some(t!("knights-tour-undo-forgotten", square = search.name(square))),
            Kind::Reject if !search.path.contains(&square) => {
                Some(t!("knights-tour-stale", square = search.name(square)))
            }
            _ => None,
        }
    }
}
