//! `solve sudoku` and `count sudoku`, on one puzzle or on a file of any length. `rate` shares the work on a file.

mod answers;
pub mod chunks;
mod progress;
mod query;
mod request;
mod solutions;
pub mod turns;

pub use request::{count, solve};
