//! The player: a run, the panels that show it, and at times a dialog.
//!
//! [`session`] is what is being watched, and where. Each of the [`panels`] reads that, and keeps its own state.
//! [`screen`] joins them, and turns keys into changes.

mod controls;
mod dialog;
mod focus;
mod guide;
mod layout;
mod needs;
mod panels;
mod screen;
mod sentence;
mod session;

pub use focus::Panel;
pub use screen::Player;
