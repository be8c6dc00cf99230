//! IP addresses: every way to put three dots among some digits so that each part is a number from 0 to 255.

mod exam;
mod forms;
mod spec;

use crate::problem_kit::cuts::{Cuts, span, start_of};
use crate::problem_kit::notation::{self, brief};
use crate::problem_kit::{Answer, Moment, Watchable, sentences, strips};
use crate::run::{Board, Part, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

#[derive(Clone)]
struct IpAddresses {
    cuts: Cuts,
    prunes: bool,
}

impl Problem for IpAddresses {
    #[inline]
    fn call(&self) -> Call {
        if self.parts_wanted() == 0 {
            return self.cuts.leaf(self.digits_after(self.cuts.start()) == 0);
        }
        Call::over(self.cuts.next_pieces())
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let piece = self.cuts.piece(choice);
        if piece.len() > 1 && piece[0] == '0' {
            Test::Cut("leading-zero")
        } else if piece.len() > 3 || piece.len() == 3 && *piece > ['2', '5', '5'][..] {
            Test::Cut("over-255")
        } else if self.prunes && self.digits_after(span(choice).end) > 3 * (self.parts_wanted() - 1) {
            Test::Reject("rest-too-long")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        self.cuts.path.push(choice);
    }

    #[inline]
    fn undo(&mut self, _choice: Choice) {
        self.cuts.path.pop();
    }

    /// The piece's last digit.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        span(choice).end.saturating_sub(1)
    }
}

impl IpAddresses {
    #[inline]
    fn parts_wanted(&self) -> usize {
        4 - self.cuts.path.len()
    }

    #[inline]
    fn digits_after(&self, end: usize) -> usize {
        self.cuts.text.len() - end
    }

    fn address(&self) -> String {
        self.cuts.pieces().collect::<Vec<_>>().join(".")
    }
}

impl Watchable for IpAddresses {
    fn label(&self, choice: Choice) -> String {
        self.cuts.label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        brief(&self.label(choice))
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, ".")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("start={}", start_of(frame))
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(self.address())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        self.cuts.variables(moment)
    }

    fn board(&self, moment: Moment) -> Board {
        // The digits left against the most that the parts left can hold, as the rule sees them.
        let (end, parts) = match moment.rejected_for("rest-too-long") {
            Some(choice) => (span(choice).end, self.parts_wanted() - 1),
            None => (self.cuts.start(), self.parts_wanted()),
        };
        vec![
            Part::Strip(self.cuts.strip(moment, '.', None)),
            Part::Strip(Strip::path(self, moment)),
            strips::count_meter(&t!("ip-addresses-parts"), self.cuts.path.len(), 4),
            strips::count_meter(&t!("ip-addresses-rest"), self.digits_after(end), 3 * parts),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let rest = self.cuts.rest();
        let wanted = self.parts_wanted();
        let Some(frame) = moment.frame else { return Some(t!("ip-addresses-start", text = rest)) };
        let choice = moment.choice.map(|choice| (self.short_label(choice), self.digits_after(span(choice).end)));
        Some(match (moment.kind, moment.reason, choice) {
            (Kind::Call, ..) if frame.answer => t!("ip-addresses-call-full"),
            (Kind::Call, ..) if wanted == 0 => t!("ip-addresses-call-left-over", rest = rest),
            (Kind::Call, ..) if rest.is_empty() => t!("ip-addresses-call-spent", part = 5 - wanted),
            (Kind::Call, ..) => t!("ip-addresses-call", part = 5 - wanted, rest = rest),
            (Kind::Place, _, Some((piece, _))) => t!("ip-addresses-place", piece = piece, part = 4 - wanted),
            (Kind::Undo, _, Some((piece, _))) => t!("ip-addresses-undo", piece = piece, part = 5 - wanted),
            (_, Some("leading-zero"), Some((piece, _))) => t!("ip-addresses-leading-zero", piece = piece),
            (_, Some("over-255"), Some((piece, _))) => t!("ip-addresses-over-255", piece = piece),
            (_, Some(_), Some((piece, left))) if wanted == 1 => {
                t!("ip-addresses-last-too-short", piece = piece, left = left)
            }
            (_, Some(_), Some((piece, left))) => {
                t!("ip-addresses-rest-too-long", piece = piece, left = left, room = 3 * (wanted - 1))
            }
            _ => return sentences::of_path(self, moment, self.address()),
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}

#[cfg(test)]
mod tests;
