//! A run, of whatever kind, and the ways to move about in it.

mod board;

pub use board::{Bar, Board, Cell, Edge, Graph, Meter, Part, Role, Squares, Strip};
