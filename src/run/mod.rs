//! A run, of whatever kind, and the ways to move about in it.

mod board;

pub use board::{Board, Cell, Meter, Part, Role, Squares, Strip};
