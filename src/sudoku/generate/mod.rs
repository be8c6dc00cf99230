//! New puzzles: fill a grid at random, then take givens away for as long as a player could put them back.

mod dig;
mod fill;
mod swaps;

use std::hash::{BuildHasher, RandomState};

use super::grader::{Difficulty, grade};
use super::random::Random;
use super::solver::Stopped;
use super::{Grid, Size};
use crate::words::{Refusal, refusal};

/// An endless series of puzzles, each with one solution and with givens that look the same upside down.
pub struct Generator {
    size: Size,
    difficulty: Difficulty,
    seed: u64,
}

impl Generator {
    /// Without a seed, every generator gives other puzzles. Refuses a difficulty that the size does not have.
    pub fn new(size: Size, difficulty: Difficulty, seed: Option<u64>) -> Result<Self, Refusal> {
        if !Difficulty::of_size(size).contains(&difficulty) {
            return Err(refusal!("generate-too-small", side = size.side(), difficulty = difficulty.keyword()));
        }
        Ok(Self { size, difficulty, seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())) })
    }

    /// The puzzle at this place in the series, from 0. It owes nothing to the others, so threads can share the work.
    pub fn puzzle(&self, index: u64, stop: &dyn Fn() -> bool) -> Result<Grid, Stopped> {
        let mut random = Random::new(self.seed, index);
        while !stop() {
            let Some(solution) = fill::fill(self.size, &mut random) else { continue };
            let puzzle = dig::dig(solution, self.difficulty, &mut random, stop)?;
            if grade(&puzzle).difficulty == self.difficulty {
                return Ok(puzzle);
            }
        }
        Err(Stopped)
    }
}

#[cfg(test)]
mod tests;
