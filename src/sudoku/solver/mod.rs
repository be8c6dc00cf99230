//! Solvers for when nobody is watching.
//!
//! Solutions come in no stated order, but in the same one on every machine.

mod general;
mod lanes;

use std::ops::ControlFlow;

use super::Grid;

/// The search was told to stop, so there may be more solutions than were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Gives each solution to `found` once, until that breaks. A grid with a repeated given has none.
///
/// `stop` is asked about once a millisecond, or more often.
pub fn search(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    general::search(grid, stop, found)
}

/// How many solutions there are, up to `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    solve_all(&mut [grid.clone()], limit)[0]
}

/// How many solutions each puzzle has, up to `limit`. A puzzle that has any is replaced by one of them.
///
/// This is the fast way through many 9×9 puzzles, a few hundred at a time. A puzzle's solution does not depend on
/// the other puzzles, but need not be the one that [`first`] gives.
pub fn solve_all(puzzles: &mut [Grid], limit: u64) -> Vec<u64> {
    if limit == 0 {
        return vec![0; puzzles.len()];
    }
    let counts = lanes::fastest()(puzzles, limit);
    counts.into_iter().zip(puzzles).map(|(count, puzzle)| count.unwrap_or_else(|| solve_one(puzzle, limit))).collect()
}

fn solve_one(puzzle: &mut Grid, limit: u64) -> u64 {
    let mut count = 0;
    let _never_stopped = search(&puzzle.clone(), &|| false, &mut |solution| {
        if count == 0 {
            puzzle.clone_from(solution);
        }
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    count
}

pub fn first(grid: &Grid) -> Option<Grid> {
    let mut grid = grid.clone();
    (solve_one(&mut grid, 1) == 1).then_some(grid)
}

#[cfg(test)]
mod tests;
