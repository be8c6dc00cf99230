//! Any problem's board, as large as there is room for.
//!
//! | | |
//! | --- | --- |
//! | `arrangement`, `parts` | share the room among a board's parts, and hand each to the file that draws its kind |
//! | `chess`, `sprites`, `pixels` | a chessboard, its queens, and the block characters that they are made of |
//! | `sudoku/` | a sudoku, as it is printed |
//! | `squares`, `square`, `scale`, `cell_marks`, `trail` | any other grid, one square of it, its size, its marks and a path on it |
//! | `graph`, `wires` | a graph's nodes, and its edges |
//! | `strips`, `bar` | lists, and a sum beside its target |
//! | `miniature`, `large` | for a very small panel, and a very large one |
//! | `overlay`, `legend` | the heat map, cursor and breakpoints; the text on the panel's border |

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

pub use arrangement::{draw, fits_in, size};
pub use large::Magnifier;
pub use legend::legend;
pub use overlay::Overlay;
pub use parts::{chessboard_of, is_chess, is_chess_or_sudoku, keep_only_queens, picture_of};
