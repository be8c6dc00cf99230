//! Sudoku apart from watching it: the grid, its file formats, the fast solvers and the generator.

mod grid;

pub mod formats;
pub mod solver;
pub mod workshop;

pub use grid::{Grid, MOST_CELLS, Size, Unit, digit_char};
