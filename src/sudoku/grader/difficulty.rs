//! How hard a puzzle is: as hard as the hardest technique that a player cannot do without.

use crate::sudoku::Size;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    /// Those that a size has, easiest first. Singles solve every 4×4 puzzle.
    pub fn of_size(size: Size) -> &'static [Self] {
        if size.side() == 4 { &[Self::Easy] } else { &[Self::Easy, Self::Medium, Self::Hard, Self::Expert] }
    }

    /// The one to use when the user names none.
    pub fn usual(size: Size) -> Self {
        if Self::of_size(size).contains(&Self::Medium) { Self::Medium } else { Self::Easy }
    }

    /// As it is typed on the command line.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn name(self) -> String {
        t!(&format!("difficulty-{}", self.keyword()))
    }

    /// The techniques that it takes, in one line.
    pub fn description(self) -> String {
        t!(&format!("difficulty-{}-needs", self.keyword()))
    }
}
