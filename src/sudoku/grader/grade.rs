//! Applying the simplest technique again and again, and what that says of a puzzle.

use super::deduction::{Deduction, Technique};
use super::difficulty::Difficulty;
use super::notes::Notes;
use super::techniques;
use crate::sudoku::Grid;
use crate::words::t;

impl Notes {
    /// The simplest deduction there is, by techniques up to `ceiling`.
    pub fn deduce(&self, ceiling: Difficulty) -> Option<Deduction> {
        if self.is_full() {
            return None;
        }
        let mut allowed = Technique::ALL.into_iter().take_while(|technique| technique.difficulty() <= ceiling);
        allowed.find_map(|technique| find(technique, self))
    }

    /// Makes that deduction.
    pub fn advance(&mut self, ceiling: Difficulty) -> Option<Deduction> {
        let deduction = self.deduce(ceiling)?;
        self.apply(&deduction);
        Some(deduction)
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
        let mut names: Vec<String> = self.techniques.iter().map(|technique| technique.name()).collect();
        if self.difficulty == Difficulty::Expert {
            names.push(t!("technique-beyond"));
        }
        names.join(&t!("list-comma"))
    }
}

/// Grades a puzzle, which must have one solution.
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

pub(super) fn find(technique: Technique, notes: &Notes) -> Option<Deduction> {
    match technique {
        Technique::HiddenSingle => techniques::hidden_single(notes),
        Technique::NakedSingle => techniques::naked_single(notes),
        Technique::LockedCandidates => techniques::locked_candidates(notes),
        Technique::NakedPair => techniques::naked_subset::<2>(notes),
        Technique::HiddenPair => techniques::hidden_subset::<2>(notes),
        Technique::NakedTriple => techniques::naked_subset::<3>(notes),
        Technique::HiddenTriple => techniques::hidden_subset::<3>(notes),
        Technique::XWing => techniques::fish::<2>(notes),
        Technique::XyWing => techniques::xy_wing(notes),
        Technique::Swordfish => techniques::fish::<3>(notes),
    }
}
