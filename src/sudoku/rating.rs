//! What `rate` says of a puzzle. Many are rated together, since the solver is fastest so.

use super::grader::{Grade, grade};
use super::{Grid, Size, solver};

/// No 9×9 puzzle with fewer givens has one solution, as McGuire, Tugemann and Civario proved by exhaustive search.
const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rating {
    NoSolution,
    Several,
    Proper {
        grade: Grade,
        /// Without any one of its givens, it would have several solutions.
        minimal: bool,
    },
}

pub fn rate_all(puzzles: &[Grid]) -> Vec<Rating> {
    let counts = solver::solve_all(&mut puzzles.to_vec(), 2);
    let proper = puzzles.iter().zip(&counts).filter(|(_, count)| **count == 1);
    let mut minimal = are_minimal(proper.map(|(puzzle, _)| puzzle.clone()).collect()).into_iter();
    let rate = |(puzzle, count)| match count {
        0 => Rating::NoSolution,
        1 => Rating::Proper { grade: grade(puzzle), minimal: minimal.next() == Some(true) },
        _ => Rating::Several,
    };
    puzzles.iter().zip(counts).map(rate).collect()
}

/// Each round tries the next given of every puzzle that is still in doubt. One spare given settles a puzzle.
fn are_minimal(mut puzzles: Vec<Grid>) -> Vec<bool> {
    let mut minimal = vec![true; puzzles.len()];
    // The solver takes slices, so these two lists run parallel to `puzzles`.
    let mut numbers: Vec<usize> = (0..puzzles.len()).collect();
    let mut tried_cells: Vec<usize> = puzzles.iter().map(end_of_givens_to_try).collect();
    while !puzzles.is_empty() {
        for at in (0..puzzles.len()).rev() {
            let untried = &puzzles[at].cells()[..tried_cells[at]];
            match untried.iter().rposition(|&digit| digit != 0) {
                Some(cell) if minimal[numbers[at]] => tried_cells[at] = cell,
                _ => {
                    puzzles.swap_remove(at);
                    numbers.swap_remove(at);
                    tried_cells.swap_remove(at);
                }
            }
        }
        for (&number, is_needed) in numbers.iter().zip(solver::need_givens(&mut puzzles, &tried_cells)) {
            minimal[number] = is_needed;
        }
    }
    minimal
}

/// Givens are tried from here back to the first cell. With the fewest possible, none need be.
fn end_of_givens_to_try(puzzle: &Grid) -> usize {
    if puzzle.size() == Size::NINE && puzzle.givens() == FEWEST_GIVENS { 0 } else { puzzle.size().cells() }
}
