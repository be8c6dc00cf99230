//! Filling a board.

pub mod queens;
pub mod sudoku;
pub mod word_search;
