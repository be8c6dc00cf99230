//! Sudoku apart from watching it: the grid, its file formats, the fast solvers, verdicts, new puzzles and drafts.

mod alphabet;
mod grid;
mod random;

pub mod attempt;
pub mod drafts;
pub mod formats;
pub mod generate;
pub mod grader;
pub mod library;
pub mod rating;
pub mod solver;
pub mod verdict;

pub use alphabet::Alphabet;
pub use grid::{Grid, MOST_CELLS, Shift, Size, Unit, digit_char, digits_in, members};

pub use random::Random;

#[cfg(test)]
mod testing;
