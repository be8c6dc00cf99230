//! How a user's solution to a problem is examined: the function asked for, the inputs tried, and what counts as right.
//!
//! The right answers come from the problem's own search.
//!
//! `spec` is one exam, as data. `picker` makes inputs, `constraints` bounds them, and `shrink` makes them smaller.
//! `json` hands them to the user's function, and `rules` says how an answer is wrong.

pub mod constraints;
mod json;
mod picker;
pub mod rules;
mod shrink;
mod spec;
pub mod sweeps;

pub use picker::Picker;
pub use spec::{ExamSpec, Judge, LARGEST_SIZE, PruningTest};
