//! Taking givens out of a full grid, two opposite cells at a time.

use super::swaps::Swaps;
use crate::sudoku::grader::{Difficulty, Notes};
use crate::sudoku::random::Random;
use crate::sudoku::solver::{self, Stopped};
use crate::sudoku::{Grid, Size};

/// With few givens even singles are hard to spot. This is as in a newspaper.
const EASY_GIVENS_IN_81: usize = 36;

/// The result has one solution and is no harder than `difficulty`, but may be easier.
pub fn dig(
    mut puzzle: Grid,
    difficulty: Difficulty,
    random: &mut Random,
    stop: &dyn Fn() -> bool,
) -> Result<Grid, Stopped> {
    let cells = puzzle.size().cells();
    let pairs = random.order(cells.div_ceil(2)).into_iter().map(|cell| [cell, cells - 1 - cell]);
    let fewest = if difficulty == Difficulty::Easy { cells * EASY_GIVENS_IN_81 / 81 } else { 0 };
    let swaps = Swaps::of(&puzzle);
    let mut kept = Vec::new();
    for pair in pairs {
        if stop() {
            return Err(Stopped);
        }
        let sparser = without(&puzzle, pair);
        // The quick tests come first: trying every technique in vain is slow.
        if sparser.givens() < fewest || swaps.any_is_free(&sparser) {
            continue;
        }
        if can_deduce(&sparser, pair, difficulty) {
            puzzle = sparser;
        } else {
            kept.push(pair);
        }
    }
    if difficulty == Difficulty::Expert {
        // One pair past the techniques is enough, and keeps the proof short on a large grid.
        let mut harder: Vec<Grid> = kept.into_iter().map(|pair| without(&puzzle, pair)).collect();
        harder.retain(|sparser| !swaps.any_is_free(sparser));
        if let Some(sparser) = first_with_one_solution(harder, stop)? {
            return Ok(sparser);
        }
    }
    Ok(puzzle)
}

fn without(puzzle: &Grid, pair: [usize; 2]) -> Grid {
    puzzle.with(pair[0], 0).with(pair[1], 0)
}

/// Once the pair is back, the rest follows as it did before the pair was taken away.
fn can_deduce(puzzle: &Grid, pair: [usize; 2], ceiling: Difficulty) -> bool {
    if pair.iter().all(|&cell| puzzle.candidates(cell).is_power_of_two()) {
        return true;
    }
    let mut notes = Notes::new(puzzle);
    while pair.iter().any(|&cell| notes.grid.cells()[cell] == 0) {
        if !notes.place_hidden_singles() && notes.advance(ceiling).is_none() {
            return false;
        }
    }
    true
}

fn first_with_one_solution(puzzles: Vec<Grid>, stop: &dyn Fn() -> bool) -> Result<Option<Grid>, Stopped> {
    if puzzles.iter().all(|puzzle| puzzle.size() == Size::NINE) {
        let counts = solver::solve_all(&mut puzzles.clone(), 2);
        return Ok(puzzles.into_iter().zip(counts).find(|&(_, count)| count == 1).map(|(puzzle, _)| puzzle));
    }
    for puzzle in puzzles {
        // On a large grid, the techniques spare the search more than they cost.
        let mut notes = Notes::new(&puzzle);
        while notes.advance(Difficulty::Hard).is_some() {}
        if solver::count_unless(stop, &notes.grid, 2)? == 1 {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}
