//! Sudoku apart from watching it: the grid, its file formats, the fast solvers, verdicts, new puzzles and drafts.

mod alphabet;
mod grader;
mod grid;
mod random;

pub mod drafts;
pub mod formats;
pub mod generate;
pub mod library;
pub mod solver;
pub mod verdict;

pub use alphabet::Alphabet;
pub use grid::{Grid, MOST_CELLS, Size, Unit, digit_char};

pub use random::Random;

#[cfg(test)]
mod testing;
