//! Palindrome partitioning: every way to cut a string into pieces that read the same both ways.

mod exam;
mod forms;
mod spec;

use crate::problem_kit::cuts::{Cuts, span, start_of};
use crate::problem_kit::notation::{self, brief};
use crate::problem_kit::{Answer, Moment, Watchable, sentences};
use crate::run::{Board, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

#[derive(Clone)]
struct Palindromes {
    cuts: Cuts,
}

impl Problem for Palindromes {
    #[inline]
    fn call(&self) -> Call {
        if self.cuts.start() == self.cuts.text.len() {
            return self.cuts.leaf(true);
        }
        Call::over(self.cuts.next_pieces())
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        if mismatch(self.cuts.piece(choice)).is_some() { Test::Reject("not-a-palindrome") } else { Test::Fits }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        self.cuts.path.push(choice);
    }

    #[inline]
    fn undo(&mut self, _choice: Choice) {
        self.cuts.path.pop();
    }

    /// The piece's last character.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        span(choice).end.saturating_sub(1)
    }
}

/// How far in from both ends the first two characters that differ stand.
#[inline]
fn mismatch(piece: &[char]) -> Option<usize> {
    piece[..piece.len() / 2].iter().zip(piece.iter().rev()).position(|(left, right)| left != right)
}

impl Watchable for Palindromes {
    fn label(&self, choice: Choice) -> String {
        self.cuts.label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        brief(&self.label(choice))
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, "|")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("start={}", start_of(frame))
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Texts(self.cuts.pieces().collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        self.cuts.variables(moment)
    }

    fn board(&self, moment: Moment) -> Board {
        let clash = moment.choice.and_then(|choice| Some(span(choice).start + mismatch(self.cuts.piece(choice))?));
        vec![Part::Strip(self.cuts.strip(moment, '|', clash)), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("palindromes-start", text = self.cuts.rest())) };
        Some(match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.answer => t!("palindromes-call-full"),
            (Kind::Call, _) => t!("palindromes-call", rest = self.cuts.rest()),
            (Kind::Place, Some(choice)) => t!("palindromes-place", piece = self.short_label(choice)),
            (Kind::Reject, Some(choice)) => {
                let piece = self.cuts.piece(choice);
                let inset = mismatch(piece)?;
                let left = piece[inset];
                let right = piece[piece.len() - 1 - inset];
                t!("palindromes-mismatch", piece = self.short_label(choice), left = left, right = right)
            }
            _ => return sentences::of_path(self, moment, self.cuts.written()),
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}

#[cfg(test)]
mod tests;
