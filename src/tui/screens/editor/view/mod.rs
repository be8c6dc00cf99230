//! The editor's picture.

mod board;
mod draw;
mod guide;
mod panels;
mod stack;
mod state;

pub use board::{marks, sketch};
pub use draw::draw;
pub use state::View;
