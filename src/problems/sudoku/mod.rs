//! Sudoku: fill the empty cells so that no digit repeats in a row, a column or a box.
//!
//! The textbook's search is in `first_empty`, and each other strategy has a file beside it.
//! They share `grid_search` and its `cells`. `showing` puts a step into words, `picture` draws it, and `bugs` plants
//! mistakes.

mod bugs;
mod cells;
mod exact_cover;
mod exam;
mod fewest_candidates;
mod first_empty;
mod forms;
mod grid_search;
mod only_candidates;
mod picture;
mod showing;
mod spec;
mod strategy;

pub use spec::SPEC;

#[cfg(test)]
mod tests;
