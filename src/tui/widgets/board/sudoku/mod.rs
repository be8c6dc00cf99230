//! A sudoku as it is printed: a thin line around each cell, and a heavy one around each box.

mod candidates;
mod cell;
mod grid;
mod lines;
mod scale;

pub use grid::{draw, draw_at_scale};
pub use scale::Scale;
