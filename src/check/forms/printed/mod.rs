//! Cutting what may be answers out of what a program prints, among its prompts, headings and borders.

mod grids;
mod lists;
mod piece;
mod rows;
pub mod sentences;

pub use piece::Piece;
pub use rows::pieces;
