//! New puzzles: fill a grid at random, then take givens away for as long as a player could put them back.

use std::hash::{BuildHasher, RandomState};

pub use super::grader::Difficulty;
use super::grader::{Notes, advance, grade, members};
use super::random::Random;
use super::verdict::count_solutions;
use crate::sudoku::solver::Stopped;
use crate::sudoku::{Grid, Size};
use crate::words::{Refusal, refusal};

/// An endless series of puzzles, each with one solution and with givens that look the same upside down.
pub struct Generator {
    size: Size,
    difficulty: Difficulty,
    seed: u64,
    made: u64,
}

impl Generator {
    /// Without a seed, every generator gives other puzzles. Refuses a difficulty that the size does not have.
    pub fn new(size: Size, difficulty: Difficulty, seed: Option<u64>) -> Result<Self, Refusal> {
        if !Difficulty::of_size(size).contains(&difficulty) {
            return Err(refusal!("generate-too-small", side = size.side(), difficulty = difficulty.keyword()));
        }
        Ok(Self { size, difficulty, seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())), made: 0 })
    }

    /// Being stopped does not change the series.
    pub fn puzzle(&mut self, stop: &dyn Fn() -> bool) -> Result<Grid, Stopped> {
        let mut random = Random::new(self.seed, self.made);
        while !stop() {
            let Some(solution) = fill(self.size, &mut random) else { continue };
            let puzzle = dig(solution, self.difficulty, &mut random, stop)?;
            if grade(&puzzle) == self.difficulty {
                self.made += 1;
                return Ok(puzzle);
            }
        }
        Err(Stopped)
    }
}

/// Gives up at a dead end: starting again is quicker than backtracking out of an early mistake.
fn fill(size: Size, random: &mut Random) -> Option<Grid> {
    let mut notes = Notes::new(&Grid::empty(size));
    loop {
        let empty = (0..size.cells()).filter(|&cell| notes.grid.cells()[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| notes.candidates[cell].count_ones()) else { return Some(notes.grid) };
        let candidates = notes.candidates[cell];
        let digit = members(candidates).nth(random.below(candidates.count_ones() as usize))?;
        notes.place(cell, 1 << digit);
        while advance(&mut notes, Difficulty::Easy).is_some() {}
    }
}

/// The result has one solution and is no harder than `difficulty`, but may be easier.
fn dig(
    mut puzzle: Grid,
    difficulty: Difficulty,
    random: &mut Random,
    stop: &dyn Fn() -> bool,
) -> Result<Grid, Stopped> {
    let cells = puzzle.size().cells();
    let pairs: Vec<[usize; 2]> = random.order(cells.div_ceil(2)).iter().map(|&cell| [cell, cells - 1 - cell]).collect();
    // With few givens even singles are hard to spot. This is 36 of 81, as in a newspaper.
    let fewest = if difficulty == Difficulty::Easy { cells * 4 / 9 } else { 0 };
    let mut kept = Vec::new();
    for pair in pairs {
        if stop() {
            return Err(Stopped);
        }
        let sparser = without(&puzzle, pair);
        if sparser.givens() >= fewest && can_deduce(&sparser, pair, difficulty) {
            puzzle = sparser;
        } else {
            kept.push(pair);
        }
    }
    if difficulty == Difficulty::Expert {
        // One pair past the techniques is enough, and keeps the proof short on a large grid.
        for pair in kept {
            let sparser = without(&puzzle, pair);
            if count_solutions(&deduced(&sparser), 2, stop)? == 1 {
                return Ok(sparser);
            }
        }
    }
    Ok(puzzle)
}

fn without(puzzle: &Grid, pair: [usize; 2]) -> Grid {
    let mut sparser = puzzle.clone();
    pair.into_iter().for_each(|cell| sparser.set(cell, 0));
    sparser
}

/// Once the pair is back, the rest follows as it did before the pair was taken away.
fn can_deduce(puzzle: &Grid, pair: [usize; 2], ceiling: Difficulty) -> bool {
    let mut notes = Notes::new(puzzle);
    while pair.iter().any(|&cell| notes.grid.cells()[cell] == 0) {
        if advance(&mut notes, ceiling).is_none() {
            return false;
        }
    }
    true
}

/// With every digit that the techniques find.
fn deduced(puzzle: &Grid) -> Grid {
    let mut notes = Notes::new(puzzle);
    while advance(&mut notes, Difficulty::Hard).is_some() {}
    notes.grid
}

#[cfg(test)]
mod tests;
