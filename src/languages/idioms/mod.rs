//! What `check` must know of a language to read a solution in it, and to mend one.

pub mod c_family;
mod facts;
mod spellings;
mod trap;

pub use facts::{Idioms, Library, Semantics, Switches, Words};
pub use spellings::{NO_SPELLING, Spellings, Typed};
pub use trap::{Position, Rewrite, Tier, Trap};
