//! The recursion stack. Each row is one frame's loop: rejected, tried and undone, in hand, still to come.
//!
//! `size` measures the rows, and `view` draws them, with each `choice` and the `details` of a chosen call.

mod choice;
mod details;
mod size;
mod view;

pub use choice::style_of_turn;
pub use details::details_of;
pub use size::StackSize;
pub use view::StackView;
