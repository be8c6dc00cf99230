//! The backtracking template, run a step at a time or only counted. It knows no problem and no terminal.

mod counter;
mod event;
mod loops;
mod machine;
mod problem;
mod walk;

pub use counter::Counter;
pub use event::{Event, Kind, Kinds};
pub use loops::{Turn, TurnState};
pub use machine::{Advance, Machine};
pub use problem::{Call, Choice, Problem, Reason, Test};
pub use walk::{Branch, Counts, Exit, Frame, Walk};

#[cfg(test)]
pub mod tests;
