//! The commands.

mod convert;
mod count_queens;
mod generate;
mod outcome;
mod puzzles;
mod source;
mod work;
