//! Filling a board.

pub mod queens;
pub mod sudoku;
