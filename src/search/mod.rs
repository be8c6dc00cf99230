//! The backtracking template, run a step at a time, and the ways to go back. Knows no problem and no terminal.

mod checkpoints;
mod event;
mod jump;
mod layout;
mod loops;
mod machine;
mod pattern;
mod problem;
mod timeline;
mod tree;
mod walk;

pub use event::{Event, Kind, Kinds};
pub use jump::{Goal, Jump, Landing};
pub use layout::{Layout, Spacing};
pub use loops::{Turn, TurnState};
pub use machine::Machine;
pub use pattern::{Exit, Pattern};
pub use problem::{Call, Choice, Problem, Reason, Test};
pub use timeline::Timeline;
pub use tree::{Node, Subtrees, Tree};
pub use walk::{Branch, Counts, Frame, Walk};

#[cfg(test)]
pub mod tests;
