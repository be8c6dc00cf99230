//! One line of a listing, and the steps that it takes.

use crate::languages::{Span, Token};
use crate::search::{Exit, Kind, Reason};

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The variant's bug is here.
    pub faulty: bool,
    pub(super) spans: Vec<Span>,
    pub(super) tags: Vec<Tag>,
}

impl Line {
    pub(super) fn new(text: String, tags: Vec<Tag>) -> Self {
        Self { text, faulty: false, spans: Vec::new(), tags }
    }

    /// The whole text, in pieces to colour.
    pub fn tokens(&self) -> impl Iterator<Item = (Token, &str)> {
        self.spans.iter().map(|span| (span.token, &self.text[span.range.clone()]))
    }

    pub(super) fn does_something(&self) -> bool {
        let code = self.tokens().filter(|(token, _)| *token != Token::Comment);
        code.flat_map(|(_, text)| text.split(|character: char| !character.is_alphanumeric()))
            .any(|word| !["", "else"].contains(&word))
    }

    pub(super) fn indent(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }
}

/// What a line does in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Step(Kind, Option<Reason>),
    /// A step of one of two branches that are written out in place of a loop.
    Branch {
        kind: Kind,
        skips: bool,
    },
    Return(Exit),
    Recurse,
}

impl Tag {
    pub fn named(tag: &'static str) -> Option<Self> {
        Some(match tag.split_once(':').unwrap_or((tag, "")) {
            ("call", "") => Self::Step(Kind::Call, None),
            ("solution", "") => Self::Step(Kind::Solution, None),
            ("place", "") => Self::Step(Kind::Place, None),
            ("undo", "") => Self::Step(Kind::Undo, None),
            ("place", branch) => Self::Branch { kind: Kind::Place, skips: branch == "skip" },
            ("undo", branch) => Self::Branch { kind: Kind::Undo, skips: branch == "skip" },
            ("reject", reason) => Self::Step(Kind::Reject, Some(reason)),
            ("cut", reason) => Self::Step(Kind::Cut, Some(reason)),
            ("return", "answer") => Self::Return(Exit::Answer),
            ("return", "hopeless") => Self::Return(Exit::Hopeless),
            ("return", "last") => Self::Return(Exit::LastAnswer),
            ("return", "enough") => Self::Return(Exit::Enough),
            ("return", "") => Self::Return(Exit::LoopEnded),
            ("recurse", "") => Self::Recurse,
            _ => return None,
        })
    }
}
