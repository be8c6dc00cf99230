//! The techniques, and what one use of one says.

use super::difficulty::Difficulty;
use super::layout::Units;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    LockedCandidates,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XyWing,
    Swordfish,
}

impl Technique {
    /// Simplest first.
    pub const ALL: [Self; 10] = [
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::LockedCandidates,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::XWing,
        Self::XyWing,
        Self::Swordfish,
    ];

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::HiddenSingle | Self::NakedSingle => Difficulty::Easy,
            Self::LockedCandidates | Self::NakedPair | Self::HiddenPair => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// As `rate` prints it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::LockedCandidates => "locked-candidates",
            Self::NakedPair => "naked-pair",
            Self::HiddenPair => "hidden-pair",
            Self::NakedTriple => "naked-triple",
            Self::HiddenTriple => "hidden-triple",
            Self::XWing => "x-wing",
            Self::XyWing => "xy-wing",
            Self::Swordfish => "swordfish",
        }
    }

    pub fn name(self) -> String {
        t!(&format!("technique-{}", self.keyword()))
    }
}

/// One use of a technique: what it saw, and what follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    /// Those that it is about, as bit `digit - 1`.
    pub digits: u16,
    /// Where the pattern lies.
    pub within: Units,
    /// Where its digit is removed, if the pattern runs across other units.
    pub across: Units,
    /// The pattern, which a single does not have. An XY-wing's pivot comes first.
    pub cells: Vec<usize>,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Place {
        cell: usize,
        digit: u8,
    },
    /// Cells, each with the set of candidates that it loses.
    Remove(Vec<(usize, u16)>),
}
