//! Each problem as a student would write it, and the line of it that each step runs.
//!
//! The sources are in `assets/problems`. [`template`] says how they are marked up.
//!
//! A `source` is a whole listing, made of each `line`. `cpp` and `python` give the `spelling` of a `dialect`. `program`
//! adds all that a listing needs to run, with its input as a `literal`. `stopping` and `unmarked` rewrite one.

mod cpp;
mod dialect;
mod line;
mod literal;
mod program;
mod python;
mod source;
mod spelling;
mod stopping;
mod template;
mod unmarked;

pub use dialect::Dialect;
pub use line::Line;
pub use program::program;
pub use source::Listing;

#[cfg(test)]
mod tests;
