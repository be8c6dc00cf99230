//! A user's source as a syntax tree whose nodes have the same names in every language.

mod construct;
mod flat;
mod node;

pub use construct::{Construct, Part};
pub use flat::Tree;
pub use node::Node;
