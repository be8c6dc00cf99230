//! Solving by logic alone, a deduction at a time. Hints, ratings and the generator all come from here.

mod difficulty;
mod layout;
mod notes;
mod sets;
mod techniques;

pub use difficulty::Difficulty;
pub use layout::{Layout, Units};
pub use notes::Notes;

use crate::sudoku::Grid;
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

    fn find(self, notes: &Notes) -> Option<Deduction> {
        match self {
            Self::HiddenSingle => techniques::hidden_single(notes),
            Self::NakedSingle => techniques::naked_single(notes),
            Self::LockedCandidates => techniques::locked_candidates(notes),
            Self::NakedPair => techniques::naked_subset::<2>(notes),
            Self::HiddenPair => techniques::hidden_subset::<2>(notes),
            Self::NakedTriple => techniques::naked_subset::<3>(notes),
            Self::HiddenTriple => techniques::hidden_subset::<3>(notes),
            Self::XWing => techniques::fish::<2>(notes),
            Self::XyWing => techniques::xy_wing(notes),
            Self::Swordfish => techniques::fish::<3>(notes),
        }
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

impl Notes {
    /// The simplest deduction there is, by techniques up to `ceiling`.
    pub fn deduce(&self, ceiling: Difficulty) -> Option<Deduction> {
        let allowed = Technique::ALL.into_iter().take_while(|technique| technique.difficulty() <= ceiling);
        allowed.take_while(|_| !self.is_full()).find_map(|technique| technique.find(self))
    }

    /// Makes that deduction.
    pub fn advance(&mut self, ceiling: Difficulty) -> Option<Deduction> {
        self.deduce(ceiling).inspect(|deduction| self.apply(deduction))
    }
}

/// What it takes to solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    pub difficulty: Difficulty,
    /// Those that its hints use, simplest first. An expert puzzle takes more than these.
    pub techniques: Vec<Technique>,
}

impl Grade {
    pub fn techniques_in_words(&self) -> String {
        let beyond = (self.difficulty == Difficulty::Expert).then(|| t!("technique-beyond"));
        let names: Vec<_> = self.techniques.iter().map(|technique| technique.name()).chain(beyond).collect();
        names.join(&t!("list-comma"))
    }
}

/// For a puzzle that has one solution.
pub fn grade(puzzle: &Grid) -> Grade {
    let mut notes = Notes::new(puzzle);
    let mut used = [false; Technique::ALL.len()];
    loop {
        used[Technique::HiddenSingle as usize] |= notes.place_hidden_singles();
        let Some(deduction) = notes.advance(Difficulty::Hard) else { break };
        used[deduction.technique as usize] = true;
    }
    let techniques: Vec<_> = Technique::ALL.into_iter().filter(|&technique| used[technique as usize]).collect();
    let hardest = techniques.last().map_or(Difficulty::Easy, |technique| technique.difficulty());
    Grade { difficulty: if notes.is_full() { hardest } else { Difficulty::Expert }, techniques }
}

/// The hints in order, as far as the techniques reach.
pub fn deductions(puzzle: &Grid) -> impl Iterator<Item = Deduction> + use<> {
    let mut notes = Notes::new(puzzle);
    std::iter::from_fn(move || notes.advance(Difficulty::Hard))
}

#[cfg(test)]
mod tests;
