use super::{Maze, origin};
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: Maze, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Steps back, and leaves the cell marked and on the path.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Maze> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut Maze, step: Choice) {
        search.here = origin(step);
    }

    fn explain(&self, search: &Maze, moment: Moment) -> Option<String> {
        let cell = search.name(search.spot(moment.choice?));
        (moment.kind == Kind::Undo).then(|| t!("maze-undo-forgotten", cell = cell))
    }
}
