//! Word break: every way to cut a string into words of a dictionary. A dead end is remembered, and not entered again.

mod bugs;
mod exam;
mod forms;
mod spec;

use std::rc::Rc;

use crate::problem_kit::cuts::{Cuts, span, start_of};
use crate::problem_kit::notation::{self, brief, joined};
use crate::problem_kit::{Answer, Moment, Watchable, sentences};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// What never changes during a run.
struct Dictionary {
    /// As they were given.
    listed: Vec<String>,
    /// For each piece of the string, by its number as a choice, whether it is one of them.
    has_piece: Vec<bool>,
    longest: usize,
}

#[derive(Clone)]
struct WordBreak {
    cuts: Cuts,
    dictionary: Rc<Dictionary>,
    has_memo: bool,
    /// For each position, whether the rest of the string has been cut into words from there.
    leads_to_answer: Vec<bool>,
    /// For each position from which it could not be, the word that led there first.
    word_into_dead_end: Vec<Option<Choice>>,
}

impl Problem for WordBreak {
    #[inline]
    fn call(&self) -> Call {
        if self.cuts.start() == self.cuts.text.len() {
            return self.cuts.leaf(true);
        }
        Call::over(self.cuts.next_pieces())
    }

    #[inline]
    fn test(&self, piece: Choice, _first: Choice) -> Test {
        if span(piece).len() > self.dictionary.longest {
            Test::Cut("too-long")
        } else if !self.dictionary.has_piece[piece as usize] {
            Test::Reject("not-a-word")
        } else if self.has_memo && self.word_into_dead_end[span(piece).end].is_some() {
            Test::Reject("memo")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, piece: Choice) {
        self.cuts.path.push(piece);
    }

    #[inline]
    fn undo(&mut self, piece: Choice) {
        self.cuts.path.pop();
        if self.leads_to_answer[span(piece).end] {
            self.leads_to_answer[span(piece).start] = true;
        } else {
            self.word_into_dead_end[span(piece).end] = Some(piece);
        }
    }

    /// The piece's last character.
    #[inline]
    fn spot(&self, piece: Choice) -> usize {
        span(piece).end.saturating_sub(1)
    }
}

impl WordBreak {
    fn dead_ends(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.word_into_dead_end.len()).filter(|&position| self.word_into_dead_end[position].is_some())
    }

    /// What is left of the string from a position.
    fn rest(&self, position: usize) -> String {
        brief(&String::from_iter(&self.cuts.text[position..]))
    }

    fn dictionary_row(&self, moment: Moment) -> Strip {
        let tried = moment.choice.map(|piece| self.cuts.label(piece));
        let at = self.dictionary.listed.iter().position(|word| Some(word) == tried.as_ref());
        let cell =
            |(index, word)| Cell::new(word, if Some(index) == at { moment.role_of_choice() } else { Role::Plain });
        Strip {
            title: "words".into(),
            cells: self.dictionary.listed.iter().enumerate().map(cell).collect(),
            focus: at.unwrap_or(0),
        }
    }

    fn memo_row(&self, moment: Moment) -> Strip {
        let met = moment.rejected_for("memo").map(|piece| span(piece).end);
        let role = |position| if Some(position) == met { Role::Culprit } else { Role::Plain };
        let cells =
            self.dead_ends().map(|position| Cell::new(format!("{position}:{}", self.rest(position)), role(position)));
        let focus = self.dead_ends().position(|position| Some(position) == met).unwrap_or(0);
        Strip { title: "dead".into(), cells: cells.collect(), focus }
    }
}

impl Watchable for WordBreak {
    fn label(&self, piece: Choice) -> String {
        self.cuts.label(piece)
    }

    fn short_label(&self, piece: Choice) -> String {
        brief(&self.label(piece))
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, "|")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("start={}", start_of(frame))
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(self.cuts.pieces().collect::<Vec<_>>().join(" "))
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = self.cuts.variables(moment);
        if self.has_memo {
            variables.push(("dead", format!("{{{}}}", joined(self.dead_ends(), ", "))));
        }
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let mut rows = vec![self.cuts.strip(moment, '|', None), Strip::path(self, moment), self.dictionary_row(moment)];
        if self.has_memo {
            rows.push(self.memo_row(moment));
        }
        rows.into_iter().map(Part::Strip).collect()
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("word-break-start", text = self.cuts.rest())) };
        let Some(choice) = moment.choice else {
            return match moment.kind {
                Kind::Call if frame.answer => Some(t!("word-break-call-full")),
                Kind::Call => Some(t!("word-break-call", rest = self.cuts.rest())),
                _ => sentences::of_path(self, moment, self.cuts.written()),
            };
        };
        let piece = self.short_label(choice);
        let end = span(choice).end;
        Some(match (moment.kind, moment.reason) {
            (Kind::Place, _) => t!("word-break-place", piece = piece),
            (Kind::Undo, _) if self.has_memo && self.word_into_dead_end[end].is_some() => {
                t!("word-break-remember", rest = self.rest(end), end = end)
            }
            (_, Some("too-long")) => t!("word-break-too-long", piece = piece),
            (_, Some("not-a-word")) => t!("word-break-not-a-word", piece = piece),
            (_, Some(_)) => t!("word-break-memo", piece = piece, rest = self.rest(end)),
            _ => return sentences::of_path(self, moment, self.cuts.written()),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        self.word_into_dead_end[span(moment.rejected_for("memo")?).end]
    }
}

#[cfg(test)]
mod tests;
