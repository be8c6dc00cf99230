use super::{Colouring, node_and_colour};
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind};
use crate::words::t;

pub fn plant(search: Colouring, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Goes back from a node, and leaves its colour on it.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Colouring> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut Colouring, _choice: Choice) {
        search.coloured -= 1;
    }

    fn explain(&self, search: &Colouring, moment: Moment) -> Option<String> {
        let (node, colour) = node_and_colour(moment.choice?);
        if moment.kind == Kind::Undo {
            return Some(t!("colouring-undo-forgotten", node = search.name(node), colour = colour));
        }
        let later = search.neighbour_in_the_way(moment).filter(|&other| other > node)?;
        Some(t!("colouring-stale", other = search.name(later), colour = colour))
    }
}
