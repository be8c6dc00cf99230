//! A problem's arguments, read as people type them.
//!
//! `text` shares a line out among the params, and `shapes` makes each param's value.

mod maze;
mod param;
mod shapes;
mod text;
mod value;

pub use maze::MOST_MAZE_BYTES;
pub use param::{Param, ParamType};
pub use value::{Arguments, Value};

#[cfg(test)]
mod tests;
