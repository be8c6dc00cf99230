//! Where a solution goes wrong, and what to say of it.
//!
//! An edit that helps is the best evidence: it gives a line and a kind of mistake, and the step is where the run parts
//! from the mended one. Without one there are the `clues` of the trace, of which only the surest name a line. A wrong
//! `approach` has no line at all. Whatever is said of the run is something that its trace shows.

mod approach;
mod clues;
mod consequence;
mod evidence;
mod mended;
mod moment;
mod parting;
mod shape;
mod shares;
mod writing;

pub use approach::{runs_differ, wrong_approach};
pub use clues::{clue, saved_answer_changes};
pub use evidence::Evidence;
pub use mended::{of_edit, of_fix};
