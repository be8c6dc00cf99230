//! What sudoku's tests share.

use super::generate::Generator;
use super::grader::Difficulty;
use super::random::Random;
use crate::sudoku::{Grid, Size, digits_in};

pub fn grid(line: &str) -> Grid {
    Grid::from_line(line).unwrap()
}

pub fn size(side: usize) -> Size {
    Size::of_side(side).unwrap()
}

pub fn puzzles(size: Size, difficulty: Difficulty, seed: u64) -> impl Iterator<Item = Grid> {
    let generator = Generator::new(size, difficulty, Some(seed)).unwrap();
    (0..).map(move |index| generator.puzzle(index, &|| false).unwrap())
}

pub fn fitting_digits(grid: &Grid, cell: usize) -> Vec<u8> {
    digits_in(grid.candidates(cell)).collect()
}

/// Up to `limit` solutions, by code that shares nothing with the solver or the grader.
pub fn plain_solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let empty = (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| grid.candidates(cell).count_ones()) else { return vec![grid.clone()] };
    let mut solutions = Vec::new();
    for digit in fitting_digits(grid, cell) {
        if solutions.len() < limit {
            let mut next = grid.clone();
            next.set(cell, digit);
            solutions.extend(plain_solutions(&next, limit - solutions.len()));
        }
    }
    solutions
}

/// The puzzle with one given changed to a digit that repeats nothing, and that cell.
pub fn with_typo(puzzle: &Grid, random: &mut Random) -> Option<(Grid, usize)> {
    let givens = (0..puzzle.size().cells()).filter(|&cell| puzzle.cells()[cell] != 0);
    let typos = givens.flat_map(|cell| fitting_digits(puzzle, cell).into_iter().map(move |digit| (cell, digit)));
    let typos: Vec<(usize, u8)> = typos.collect();
    let &(cell, digit) = typos.get(random.below(typos.len()))?;
    let mut mistyped = puzzle.clone();
    mistyped.set(cell, digit);
    Some((mistyped, cell))
}
