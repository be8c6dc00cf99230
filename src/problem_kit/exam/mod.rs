//! How a user's solution to a problem is examined: the function asked for, the inputs tried, and what counts as right.
//!
//! The right answers come from the problem's own search.

pub mod constraints;
mod json;
mod picker;
pub mod rules;
mod shrink;
mod spec;

pub use picker::Picker;
pub use spec::{ExamSpec, Judge, LARGEST_SIZE, PruningTest};
