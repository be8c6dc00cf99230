//! The player's panels. Each keeps its own state, and [`Panels`] lays them out and hands them the keys.

mod answers;
mod board;
mod body;
mod code;
mod gallery;
mod open_tree;
mod output;
mod set;
mod stack;
mod tree;

pub use set::Panels;
