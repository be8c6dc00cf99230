//! The backtracking template, run a step at a time. It knows no problem and no terminal.

mod event;
mod loops;
mod machine;
mod problem;
mod walk;

pub use event::{Event, Kind, Kinds};
pub use loops::{Turn, TurnState};
pub use machine::{Advance, Machine};
pub use problem::{Call, Choice, Problem, Reason, Test};
pub use walk::{Branch, Counts, Exit, Frame, Walk};

#[cfg(test)]
pub mod tests;
