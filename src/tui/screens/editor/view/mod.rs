//! The editor's picture.
//!
//! `draw` lays out the `board` and, beside it, the `panels`, the `stack` of guesses and the `guide`.
//! `state` is all that they may read.

mod board;
mod draw;
mod guide;
mod panels;
mod stack;
mod state;

pub use board::{marks, sketch};
pub use draw::draw;
pub use state::View;
