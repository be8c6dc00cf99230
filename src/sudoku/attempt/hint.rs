//! What to tell a player who is stuck.

use super::state::Attempt;
use crate::sudoku::grader::{Conclusion, Deduction, Difficulty, Notes, naked_single_at};
use crate::sudoku::{Cause, Grid, Unit, digit_bit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This cell holds a wrong digit, and no guess is to blame. Nothing can be deduced from a wrong position.
    Mistake(usize),
    /// The right digit of this cell was guessed, and then crossed off.
    CrossedOffTooSoon(usize),
    /// The last guess has led to a contradiction.
    GuessFailed(Cause),
    Deduction(Deduction),
    /// The techniques have run out. This cell has the fewest candidates, so it is the one to guess at.
    Guess(usize),
}

impl Hint {
    /// `None` once the grid is full and right. A wrong guess is not given away: hints follow it until it fails.
    pub fn find(attempt: &mut Attempt, solution: &Grid) -> Option<Self> {
        if let Some(slip) = find_slip(attempt, solution) {
            return Some(slip);
        }
        if let Some(cause) = attempt.contradiction() {
            return Some(Self::GuessFailed(cause));
        }
        if let Some(deduction) = next_deduction(attempt) {
            return Some(Self::Deduction(deduction));
        }
        // The removals that were passed over may have emptied a cell.
        if let Some(cause) = attempt.contradiction() {
            return Some(Self::GuessFailed(cause));
        }
        // As the strategy `only-candidates` chooses, so that watching it starts with this cell.
        attempt.position().cell_with_fewest_candidates().map(Self::Guess)
    }

    /// The units to look at.
    pub fn area(&self, attempt: &Attempt) -> Vec<Unit> {
        let box_of = |cell| vec![attempt.givens().size().box_of(cell)];
        match *self {
            Self::Deduction(ref deduction) => deduction.within.iter().collect(),
            Self::GuessFailed(Cause::Repeat(conflict)) => vec![conflict.unit],
            Self::GuessFailed(Cause::NoPlace { unit, .. }) => vec![unit],
            Self::GuessFailed(Cause::NoCandidate { cell }) => box_of(cell),
            Self::Mistake(cell) | Self::CrossedOffTooSoon(cell) | Self::Guess(cell) => box_of(cell),
        }
    }

    /// The cell that it is about, if there is one.
    pub fn cell(&self) -> Option<usize> {
        match self {
            Self::Deduction(deduction) => match &deduction.conclusion {
                Conclusion::Place { cell, .. } => Some(*cell),
                Conclusion::Remove(removals) => removals.first().map(|&(cell, _)| cell),
            },
            Self::GuessFailed(_) => None,
            Self::Mistake(cell) | Self::CrossedOffTooSoon(cell) | Self::Guess(cell) => Some(*cell),
        }
    }
}

/// What the player has got wrong before their first wrong guess. After that one, nothing is right or wrong.
fn find_slip(attempt: &Attempt, solution: &Grid) -> Option<Hint> {
    let right = solution.cells();
    let right_guesses = attempt.guesses().iter().take_while(|guess| guess.digit == right[guess.cell]).count();
    if let Some(cell) = attempt.mistakes(solution).into_iter().find(|&cell| attempt.depth_of(cell) <= right_guesses) {
        return Some(Hint::Mistake(cell));
    }
    if right_guesses < attempt.guesses().len() {
        return None;
    }
    let has_lost_its_digit = |&cell: &usize| attempt.crossed_off(cell) & digit_bit(right[cell]) != 0;
    attempt.position().empty_cells().find(has_lost_its_digit).map(Hint::CrossedOffTooSoon)
}

/// The simplest that is news to the player. Removals that their marks show already are noted as disproved.
fn next_deduction(attempt: &mut Attempt) -> Option<Deduction> {
    let mut notes = Notes::new(attempt.position());
    for cell in attempt.cells() {
        notes.strike(cell, !attempt.candidates(cell));
    }
    // What a failed guess leaves in its cell comes first: that is what the guess was for.
    for cell in attempt.cells().filter(|&cell| attempt.crossed_off(cell) != 0) {
        if let Some(single) = naked_single_at(&notes, cell) {
            return Some(single);
        }
    }
    while let Some(deduction) = notes.advance(Difficulty::Hard) {
        let is_known = |&(cell, digits): &(usize, u16)| attempt.marks(cell) != 0 && attempt.marks(cell) & digits == 0;
        match &deduction.conclusion {
            Conclusion::Remove(removals) if removals.iter().all(is_known) => {
                for &(cell, digits) in removals {
                    attempt.work.disproved[cell] |= digits;
                }
            }
            _ => return Some(deduction),
        }
    }
    None
}
