//! Grids in source code: JSON, Python, numpy's printing, C, Java and their kin. It need not be valid code.
//!
//! A row is a list or a string of cells. Rows that follow one another at the same depth of brackets are a grid,
//! whatever calls and names stand around them.

mod grid;
mod lists;
mod rows;
mod tokens;

pub use lists::read;
pub use tokens::has_statements;
