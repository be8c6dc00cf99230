//! Puzzles that stand on one line: a Solo ID, a field among others, or cells spread out.
//!
//! `read` tries the readers in order. `bare` takes exactly 81 cells, and `solo`, `fields` and `spread` the three kinds
//! above. `lost` notices a row of a table whose puzzle is missing.

pub mod bare;
mod fields;
mod lost;
mod read;
mod solo;
mod spread;

pub use fields::has_unknown_blanks;
pub use lost::lost_puzzle;
pub use read::read;
