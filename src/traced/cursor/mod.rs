//! A place in a log, and the program's state there: its calls, its variables, and what the last step did.
//!
//! It knows nothing of backtracking. That is read into it by [`super::replay`].

mod change;
mod heap;
mod lookup;
mod memory;
mod reader;

pub use change::{Change, Delta, SourceVariable};
pub use memory::{Activation, NameBinding};
pub use reader::Cursor;
