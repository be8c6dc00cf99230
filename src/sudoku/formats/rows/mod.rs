//! Grids with a row to a line.
//!
//! `kind` tells rows from other lines, `blocks` says where a grid ends, `cutting` and `drawing` cut its rows into
//! cells, `grid` drops its labels, and `boxes` holds it to the walls that it draws.

mod blocks;
mod boxes;
mod cutting;
mod drawing;
mod grid;
mod kind;
mod large;
mod row;
mod small;

pub use blocks::first_grids;
pub use cutting::cells_of_one_row;
pub use kind::LineKind;
pub use large::too_large;
pub use row::{Row, drop_separators};
pub use small::may_be_row_of_sixteen;
