//! Sudoku apart from watching it: the grid, its file formats, the fast solvers, verdicts, hints, new puzzles and drafts.

mod alphabet;
mod cause;
mod grid;
mod random;
mod size;

pub mod attempt;
pub mod drafts;
pub mod formats;
pub mod generate;
pub mod grader;
pub mod library;
pub mod rating;
pub mod saving;
pub mod solver;
pub mod verdict;

pub use alphabet::{Alphabet, digit_char};
pub use cause::Cause;
pub use grid::{Grid, Shift, digit_bit, digits_in, members};
pub use random::Random;
pub use size::{MOST_CELLS, Size, Unit};

#[cfg(test)]
mod testing;
