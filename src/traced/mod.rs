//! A user's own code as a run.
//!
//! A [`Source`] has an [`EntryPoint`], and the two are built into a [`Program`]. A program is traced, which gives a log, or
//! is called untraced by a [`Caller`]. A [`Cursor`] is the program's state at one step of a log. A [`Replay`] reads a
//! search into that, and is the run that the debugger sees. The replays of one run share a [`Recording`].
//! A [`PlainRun`] has none of this, and only the speed of a run by hand.

mod caller;
mod cursor;
mod entry;
mod harness;
mod log;
mod plain;
mod program;
mod protocol;
mod replay;
mod submission;

pub use caller::{Caller, Invocation, Response};
pub use cursor::{Cursor, Delta};
#[cfg(test)]
pub use entry::EntryRequest;
pub use entry::{EntryKind, EntryPoint, Match, Replacement};
pub use log::Log;
pub use plain::{Listener, PlainEnd, PlainRun};
pub use program::Program;
pub use protocol::MOST_PRINTED;
pub use replay::{Recording, Replay};
pub use submission::{MOST_INPUT_BYTES, Prepared, StandardInput, Submission};

#[cfg(test)]
mod tests;
