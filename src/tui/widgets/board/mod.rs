//! Any problem's board, as large as there is room for.
//!
//! `arrangement` shares the room among a board's parts, and hands each to `chess`, `sudoku`, `squares`, `graph`,
//! `strips` or `bar`. `miniature` and `large` are for a very small or a very large panel.

mod arrangement;
mod bar;
mod cell_marks;
mod chess;
mod graph;
mod large;
mod legend;
mod miniature;
mod overlay;
mod parts;
mod pixels;
mod scale;
mod sprites;
mod square;
mod squares;
mod strips;
pub mod sudoku;
mod trail;
mod wires;

pub use arrangement::{draw, is_whole, size};
pub use large::Magnifier;
pub use legend::legend;
pub use overlay::Overlay;
pub use parts::{chessboard_of, is_chess, is_hero, keep_only_queens, picture_of};
