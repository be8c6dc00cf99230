//! Where the panels go. A panel that has no place of its own shares the last one, as a tab.
//!
//! `wants` measures the panels. `hero` (for a chessboard or a sudoku) or `columns` cuts their `places` out of the
//! screen, and `slots` is the result.

mod columns;
mod hero;
mod places;
mod slots;
mod wants;

pub use slots::{Slot, slots};
pub use wants::Wants;
