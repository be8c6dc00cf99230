//! A user's own code as a run.
//!
//! A [`Source`] has an [`Entry`], and the two are built into a [`Program`]. A program is traced, which gives a log, or
//! is called untraced by a [`Caller`].

mod backend;
mod caller;
mod entry;
mod nodes;
mod process;
mod program;
mod python;
mod rewrite;
mod source;
mod submission;
mod toolchain;

pub use backend::CompileError;
pub use caller::{Call, Caller, Exceeded, Reply};
pub use entry::{Entry, Wanted};
pub use program::Program;
pub use source::Source;
pub use submission::{MOST_INPUT, Prepared, StandardInput, Submission};
#[cfg(test)]
pub use toolchain::is_installed;
