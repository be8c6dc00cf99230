use super::WordBreak;
use crate::problem_kit::cuts::span;
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: WordBreak, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("memo-everything") => planted(search, MemoEverything),
        _ => Box::new(search),
    }
}

/// Remembers every position that it has been to as a dead end, which is right only if one answer is wanted.
#[derive(Clone)]
struct MemoEverything;

impl Mistake<WordBreak> for MemoEverything {
    #[inline]
    fn undo(&mut self, search: &mut WordBreak, piece: Choice) {
        search.undo(piece);
        search.word_into_dead_end[span(piece).end] = Some(piece);
    }

    fn explain(&self, search: &WordBreak, moment: Moment) -> Option<String> {
        let end = span(moment.choice?).end;
        if !search.has_memo || !search.leads_to_answer[end] {
            return None;
        }
        match (moment.kind, moment.reason) {
            (Kind::Undo, _) => Some(t!("word-break-remember-wrongly", end = end)),
            (_, Some("memo")) => Some(t!("word-break-memo-wrongly", end = end)),
            _ => None,
        }
    }
}
