//! Solving by logic alone, a deduction at a time. Hints, ratings and the generator all come from here.
//!
//! Each of the `techniques` looks at the `notes` and finds a `deduction`. `grade` applies the simplest again and again,
//! which gives the `difficulty`. `layout` and `sets` are the tables and bit sets that make this fast.

mod deduction;
mod difficulty;
mod grade;
mod layout;
mod notes;
mod sets;
mod techniques;

pub use deduction::{Conclusion, Deduction, Technique};
pub use difficulty::Difficulty;
pub use grade::{Grade, deductions, grade};
pub use layout::{Layout, Units};
pub use notes::Notes;
pub use techniques::naked_single_at;

#[cfg(test)]
mod tests;
