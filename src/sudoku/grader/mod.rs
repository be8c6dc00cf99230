//! How hard a puzzle is: the hardest technique that a player cannot do without.

mod notes;
mod techniques;

pub use notes::{Notes, members};

use crate::sudoku::{Grid, Size};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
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

type Technique = fn(&mut Notes) -> bool;

/// Easiest first.
const TECHNIQUES: [(Difficulty, Technique); 7] = [
    (Difficulty::Easy, techniques::singles),
    (Difficulty::Medium, techniques::locked_candidates),
    (Difficulty::Medium, techniques::subsets::<2>),
    (Difficulty::Hard, techniques::xy_wing),
    (Difficulty::Hard, techniques::fish::<2>),
    (Difficulty::Hard, techniques::subsets::<3>),
    (Difficulty::Hard, techniques::fish::<3>),
];

/// Uses the easiest technique that gets anywhere, up to `ceiling`, and says how hard that one is.
pub fn advance(notes: &mut Notes, ceiling: Difficulty) -> Option<Difficulty> {
    let mut allowed = TECHNIQUES.iter().take_while(|(difficulty, _)| *difficulty <= ceiling);
    allowed.find(|(_, technique)| technique(notes)).map(|&(difficulty, _)| difficulty)
}

/// For a puzzle that has one solution.
pub fn grade(puzzle: &Grid) -> Difficulty {
    let mut notes = Notes::new(puzzle);
    let mut hardest = Difficulty::Easy;
    while !notes.is_full() {
        let Some(used) = advance(&mut notes, Difficulty::Hard) else { return Difficulty::Expert };
        hardest = hardest.max(used);
    }
    hardest
}

#[cfg(test)]
mod tests;
