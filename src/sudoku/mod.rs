//! Sudoku apart from watching it: the grid, its file formats, the fast solvers, verdicts, hints, new puzzles and drafts.
//!
//! A `grid` has a `size`, and `formats` reads and writes it. The `solver` is for speed, and the `grader` solves as a
//! person does: `rating` and `generate` use both. `verdict` and `cause` say what is wrong with a puzzle. An `attempt`
//! is a player's work on one, which `drafts` keeps, and the `library` holds the built-in ones.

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
