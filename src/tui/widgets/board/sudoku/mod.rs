//! A sudoku as it is printed: a thin line around each cell, and a heavy one around each box.
//!
//! `scale` picks the size, and `grid` draws the `lines` and each `cell`, with its `candidates`.

mod candidates;
mod cell;
mod grid;
mod lines;
mod scale;

pub use grid::{draw, draw_at_scale};
pub use scale::{MOST_MARKS_IN_ROW, Scale, marks_to_hold};
