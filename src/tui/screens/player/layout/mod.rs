//! Where the panels go. A panel that has no place of its own shares the last one, as a tab.

mod columns;
mod hero;
mod places;
mod slots;
mod wants;

pub use slots::{Slot, slots};
pub use wants::Wants;
