use super::WordSearch;
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::run::USED;
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: WordSearch, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Steps off a square, and leaves it marked as used.
#[derive(Clone)]
struct NoUndo;

impl Mistake<WordSearch> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut WordSearch, _choice: Choice) {
        search.path.pop();
    }

    fn explain(&self, search: &WordSearch, moment: Moment) -> Option<String> {
        let square = search.spot(moment.choice?);
        let name = search.name(square);
        match (moment.kind, moment.reason) {
            (Kind::Undo, _) => Some(t!("word-search-undo-forgotten", square = name)),
            (_, Some(USED)) if !search.path.contains(&square) => Some(t!("word-search-used-stale", square = name)),
            _ => None,
        }
    }
}
