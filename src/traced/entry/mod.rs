//! Where a user's file is entered: at a function, or as a whole program.

mod choice;
mod find;
mod matching;
mod nodes;
mod point;
mod usage;

pub use find::{EntryKind, EntryRequest};
pub use matching::Match;
pub use point::{EntryPoint, Replacement};
