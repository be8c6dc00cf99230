//! Puzzles that stand on one line: a Solo ID, a field among others, or cells spread out.

pub mod bare;
mod fields;
mod lost;
mod read;
mod solo;
mod spread;

pub use fields::has_unknown_blanks;
pub use lost::lost_puzzle;
pub use read::read;
