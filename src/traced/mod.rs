//! A user's own code as a run.
//!
//! A [`Source`] has an [`EntryPoint`], and the two are built into a [`Program`]. A program is traced, which gives a log, or
//! is called untraced by a [`Caller`]. A [`Cursor`] is the program's state at one step of a log. A [`Replay`] reads a
//! search into that, and is the run that the debugger sees. The replays of one run share a [`Recording`].

mod backend;
mod blank;
mod cache;
mod caller;
mod cpp;
mod cursor;
mod entry;
mod java;
mod log;
pub mod nodes;
mod process;
mod program;
mod python;
mod replay;
mod rewrite;
mod source;
mod submission;
mod toolchain;

pub use blank::write_blank;
pub use caller::{Caller, Exceeded, Invocation, Response};
pub use cursor::{Cursor, Delta};
#[allow(unused_imports)]
pub use entry::{EntryPoint, EntryRequest, Match};
pub use log::Log;
pub use program::Program;
pub use replay::{Recording, Replay};
pub use source::Source;
pub use submission::{MOST_INPUT, Prepared, StandardInput, Submission};
#[cfg(test)]
pub use toolchain::is_installed;

#[cfg(test)]
mod tests;
