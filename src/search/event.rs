//! What one step did.

use super::Choice;

/// A line of the template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Step 0, before the first call.
    Start,
    Call,
    Solution,
    Reject,
    Cut,
    Place,
    Undo,
    Return,
    /// A line of a user's program. The template has none.
    Line,
}

impl Kind {
    /// The name that traces and listings use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Call => "call",
            Self::Solution => "solution",
            Self::Reject => "reject",
            Self::Cut => "cut",
            Self::Place => "place",
            Self::Undo => "undo",
            Self::Return => "return",
            Self::Line => "line",
        }
    }

    pub fn has_choice(self) -> bool {
        matches!(self, Self::Reject | Self::Cut | Self::Place | Self::Undo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: Kind,
    /// Means nothing unless [`Kind::has_choice`].
    pub choice: Choice,
}

/// A set of kinds, for a run to stop at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u16);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self(kinds.into_iter().fold(0, |set, kind| set | 1 << kind as u8))
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn has(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }
}
