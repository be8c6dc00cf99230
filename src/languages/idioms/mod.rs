//! What `check` must know of a language to read a solution in it, and to mend one.

mod facts;
mod spellings;
mod trap;

pub use facts::{Idioms, Library, Semantics, Switches, Words};
pub use spellings::{Spellings, Typed};
pub use trap::{Position, Rewrite, Tier, Trap};
