//! The kinds of node and of edge that a figure tells apart, with the colours and marks that all formats share.

use crate::run::{BOUND, DUPLICATE, TurnState};
use crate::words::t;

/// The colour of the current path, and of the way to an answer.
pub const CURRENT: &str = "#0b62d6";
pub const FRUITFUL: &str = Look::Solution.colours().0;
pub const LINE: &str = "#94a3b8";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Call,
    Solution,
    /// In a search for the best, an answer that a later one beats.
    Beaten,
    /// A call that returned with no answer in it or below it.
    DeadEnd,
    Rejected,
    /// Rejected because it cannot beat the best answer so far.
    Bounded,
    Duplicate,
    Cut,
    /// Never tried, because of a cut before it.
    CutOff,
    Untried,
    Folded,
    /// The middle of a long path.
    Skipped,
}

impl Look {
    pub const ALL: [Self; 12] = {
        use Look::*;
        [Call, Solution, Beaten, DeadEnd, Rejected, Bounded, Duplicate, Cut, CutOff, Untried, Folded, Skipped]
    };

    /// Its ink and its fill.
    pub const fn colours(self) -> (&'static str, &'static str) {
        match self {
            Self::Call | Self::Skipped => ("#334155", "#ffffff"),
            Self::Solution => ("#15803d", "#dcfce7"),
            Self::Beaten => ("#15803d", "#ffffff"),
            Self::Bounded => ("#b45309", "#ffffff"),
            Self::DeadEnd => ("#7e22ce", "#f5edfd"),
            Self::Rejected => ("#c92a2a", "#ffffff"),
            Self::Duplicate => ("#0e7490", "#ffffff"),
            Self::Cut | Self::CutOff => ("#b45309", "#ffffff"),
            Self::Untried => ("#6b7787", "#ffffff"),
            Self::Folded => ("#475569", "#f1f5f9"),
        }
    }

    /// Its mark, in formats that cannot draw one.
    pub fn glyph(self) -> Option<char> {
        match self {
            Self::Call | Self::Skipped => None,
            Self::Solution => Some('★'),
            Self::Beaten => Some('☆'),
            Self::Bounded => Some('⊘'),
            Self::DeadEnd => Some('↩'),
            Self::Rejected => Some('✗'),
            Self::Duplicate => Some('='),
            Self::Cut => Some('✂'),
            Self::CutOff => Some('-'),
            Self::Untried => Some('○'),
            Self::Folded => Some('…'),
        }
    }

    /// What the legend says of it, unless it explains itself.
    pub fn meaning(self) -> Option<String> {
        Some(match self {
            Self::Call | Self::Skipped => return None,
            Self::Solution => t!("figure-key-solution"),
            Self::Beaten => t!("figure-key-beaten"),
            Self::Bounded => t!("figure-key-bounded"),
            Self::DeadEnd => t!("figure-key-dead-end"),
            Self::Rejected => t!("figure-key-rejected"),
            Self::Duplicate => t!("figure-key-duplicate"),
            Self::Cut => t!("figure-key-cut"),
            Self::CutOff => t!("figure-key-cut-off"),
            Self::Untried => t!("figure-key-untried"),
            Self::Folded => t!("figure-key-folded"),
        })
    }

    /// A choice that led to no call.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Rejected | Self::Bounded | Self::Duplicate | Self::Cut | Self::CutOff | Self::Untried)
    }

    pub fn of_state(state: TurnState) -> Self {
        match state {
            TurnState::Ahead => Self::Untried,
            TurnState::CutOff => Self::CutOff,
            TurnState::Rejected { reason: DUPLICATE, .. } => Self::Duplicate,
            TurnState::Rejected { reason: BOUND, .. } => Self::Bounded,
            TurnState::Rejected { .. } => Self::Rejected,
            TurnState::Cut { .. } => Self::Cut,
            TurnState::InHand { .. } | TurnState::Tried(_) => Self::Folded,
        }
    }
}

/// The edge down to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Untried,
    Plain,
    /// There is an answer at its end, or below.
    Fruitful,
    Current,
}

impl Link {
    pub const ALL: [Self; 4] = [Self::Untried, Self::Plain, Self::Fruitful, Self::Current];

    /// Its colour and its width.
    pub fn pen(self) -> (&'static str, f32) {
        match self {
            Self::Untried | Self::Plain => (LINE, 1.0),
            Self::Fruitful => (FRUITFUL, 2.0),
            Self::Current => (CURRENT, 4.0),
        }
    }

    pub fn meaning(self) -> Option<String> {
        match self {
            Self::Untried | Self::Plain => None,
            Self::Fruitful => Some(t!("figure-key-fruitful")),
            Self::Current => Some(t!("figure-key-current")),
        }
    }
}
