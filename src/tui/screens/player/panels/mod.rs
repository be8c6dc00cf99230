//! The player's panels. Each keeps its own state, and [`Panels`] lays them out and hands them the keys.
//!
//! `body` is what every panel can do, and `set` holds them all. `gallery` serves `answers`, and `open_tree` serves
//! `tree`. Each other file is one panel.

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
