//! The recursion stack. Each row is one frame's loop: rejected, tried and undone, in hand, still to come.
//!
//! `of_run` makes each `row` from a run, `size` measures them, and `view` draws them.

mod of_run;
mod row;
mod size;
mod view;

pub use of_run::{details_of, rows_of};
pub use row::{StackChoice, StackRow, style_of_turn};
pub use size::StackSize;
pub use view::StackView;
