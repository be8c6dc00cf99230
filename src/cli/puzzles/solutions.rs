//! Listing a puzzle's solutions, by the fast solver or by the search that the player shows.

use std::ops::ControlFlow;

use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::{Grid, solver};

/// Gives each solution to `found`, until that breaks.
pub fn search(puzzle: &Grid, variant: Option<&Variant>, found: &mut dyn FnMut(&Grid) -> ControlFlow<()>) {
    match variant {
        Some(variant) => watched_search(puzzle, variant, found),
        None => fast_search(puzzle, found),
    }
}

/// Starts with the solution that the puzzle gets in bulk, so that its first is the same however it is asked for.
fn fast_search(puzzle: &Grid, found: &mut dyn FnMut(&Grid) -> ControlFlow<()>) {
    let mut first = [puzzle.clone()];
    if solver::solve_all(&mut first, 1) == [1] && found(&first[0]).is_continue() {
        let _never_stopped = solver::search(puzzle, &|| false, &mut |solution| {
            if *solution == first[0] { ControlFlow::Continue(()) } else { found(solution) }
        });
    }
}

fn watched_search(puzzle: &Grid, variant: &Variant, found: &mut dyn FnMut(&Grid) -> ControlFlow<()>) {
    let setup = Setup { variant: variant.clone(), limit: None, ..Setup::of_puzzle(&SUDOKU, puzzle.clone()) };
    // Only a repeated given keeps a run from starting, and then there is no solution.
    let Ok(mut run) = setup.start() else { return };
    while run.next_solution() {
        if let Some(solution) = Grid::from_line(&run.problem.answer().to_string())
            && found(&solution).is_break()
        {
            break;
        }
    }
}
