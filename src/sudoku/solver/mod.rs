//! Solvers for when nobody is watching.
//!
//! `lanes` takes many 9×9 puzzles at once. `general` takes one of any size, and whatever `lanes` gives up on.
//! `patterns` counts a grid that has very many solutions.
//! [`search`] gives solutions in no stated order, but in the same one on every machine.

mod general;
mod lanes;
mod patterns;
mod stopped;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use lanes::Goal;
pub use stopped::Stopped;

use super::grid::{Grid, digits_in};

/// A grid with this many solutions is likely to have far more, and is worth listing its patterns for.
const MANY_SOLUTIONS: u64 = 512;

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
    let one_by_one = |limit| solve_all(&mut [grid.clone()], limit)[0];
    if limit <= MANY_SOLUTIONS || grid.size().side() > patterns::LONGEST_SIDE {
        return one_by_one(limit);
    }
    let found = one_by_one(MANY_SOLUTIONS);
    if found < MANY_SOLUTIONS {
        return found;
    }
    if grid.empty_cells().count() <= patterns::MOST_EMPTY_CELLS {
        return patterns::count(grid, limit);
    }
    let mut found = 0;
    for part in split(grid, 2) {
        found += count(&part, limit - found);
    }
    found
}

/// Like [`count`], unless it is stopped.
pub fn count_unless(stop: &dyn Fn() -> bool, grid: &Grid, limit: u64) -> Result<u64, Stopped> {
    let mut count = 0;
    search(grid, stop, &mut |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count)
}

/// How many solutions each puzzle has, up to `limit`. A puzzle that has any is replaced by one of them.
///
/// This is the fast way through many 9×9 puzzles, a few hundred at a time. With a limit of 1, which solution that is
/// depends on the puzzle alone. It need not be the one that [`search`] gives first.
pub fn solve_all(puzzles: &mut [Grid], limit: u64) -> Vec<u64> {
    if limit == 0 {
        return vec![0; puzzles.len()];
    }
    let counts = lanes::fastest()(puzzles, Goal::Solve(limit));
    counts.into_iter().zip(puzzles).map(|(count, puzzle)| count.unwrap_or_else(|| solve_one(puzzle, limit))).collect()
}

/// Whether each puzzle would have several solutions without the given in its cell of `cells`. Each must have one
/// solution, and is left as it was.
pub fn need_givens(puzzles: &mut [Grid], cells: &[usize]) -> Vec<bool> {
    let others = lanes::fastest()(puzzles, Goal::OtherDigitAt(cells));
    let is_needed = |index: usize| match others[index] {
        Some(other_solutions) => other_solutions > 0,
        None => count(&puzzles[index].with(cells[index], 0), 2) > 1,
    };
    (0..puzzles.len()).map(is_needed).collect()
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

/// About `parts` puzzles, or fewer, that have the solutions of this one between them, each once.
pub fn split(grid: &Grid, parts: usize) -> Vec<Grid> {
    let mut open = VecDeque::from([grid.clone()]);
    while open.len() < parts
        && let Some(grid) = open.pop_front()
    {
        let Some(cell) = grid.cell_with_fewest_candidates() else {
            // It is full, and so cannot be split.
            open.push_front(grid);
            break;
        };
        open.extend(digits_in(grid.candidates(cell)).map(|digit| grid.with(cell, digit)));
    }
    open.into()
}

#[cfg(test)]
pub fn first(grid: &Grid) -> Option<Grid> {
    let mut grid = grid.clone();
    (solve_one(&mut grid, 1) == 1).then_some(grid)
}

#[cfg(test)]
mod tests;
