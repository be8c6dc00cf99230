//! What the source says that the log does not: which lines are tests and loops, and which variables index which.

mod condition;
mod expression;
mod lines;

pub use condition::Condition;
pub use expression::Expression;
pub use lines::{Branching, Jump, Loop, Statements};
