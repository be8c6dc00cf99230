//! A slip that one language invites, written as the wrong code and the right code.

/// How likely an edit is to be what the author meant. Edits are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// The code plainly breaks a law of backtracking or of its language, whatever else is wrong with it.
    Law,
    Classic,
    Common,
    Uncommon,
    Rare,
}

impl Tier {
    pub fn less_likely(self) -> Self {
        match self {
            Self::Law => Self::Classic,
            Self::Classic => Self::Common,
            Self::Common => Self::Uncommon,
            Self::Uncommon | Self::Rare => Self::Rare,
        }
    }

    /// Nothing becomes a law by being likely.
    pub fn more_likely(self) -> Self {
        match self {
            Self::Law => Self::Law,
            Self::Classic | Self::Common => Self::Classic,
            Self::Uncommon => Self::Common,
            Self::Rare => Self::Uncommon,
        }
    }
}

pub struct Trap {
    pub name: &'static str,
    pub tier: Tier,
    /// The kind of mistake that it is, which has a lesson.
    pub mistake: &'static str,
    pub position: Position,
    /// Each is an edit of its own.
    pub rewrites: &'static [Rewrite],
    /// A second change that goes with each of those, wherever it fits the same `$list`.
    pub along_with: Option<Rewrite>,
    /// Its test: code with `«wrong → right»` in it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub example: &'static str,
}

/// The wrong code and the right code, with holes for expressions.
///
/// `$number`, `$char`, `$text`, `$list`, `$set` and `$map` take only that type, and so does `$number2`. Any other name
/// takes anything. A hole that only the right code has is filled with each variable of its type in turn.
pub type Rewrite = (&'static str, &'static str);

/// Where the wrong code must stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Anywhere,
    /// Where its value is used.
    Value,
    Argument,
    /// Where it is a statement by itself.
    Statement,
    Returned,
    /// Where it is added to the answers.
    Saved,
    /// Where it is a statement that stores a variable which outlives it and is changed elsewhere.
    Stored,
    /// All of a loop that stands before its body.
    LoopHead,
}
