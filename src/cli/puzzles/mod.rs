//! `solve sudoku` and `count sudoku`, on one puzzle or on a file of any length. `rate` shares the work on a file.
//!
//! A `request` becomes a `query`, which `answers` puts to each puzzle. A file is cut into `chunks`, `in_order` shares
//! those among threads, and `printout` prints the results in the file's order.

mod answers;
pub mod chunks;
pub mod in_order;
pub mod printout;
mod progress;
mod query;
pub mod rating_record;
mod request;
mod solutions;

pub use request::{count, solve};
