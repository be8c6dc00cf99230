//! Solving by logic alone, a deduction at a time. Hints, ratings and the generator all come from here.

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

#[cfg(test)]
mod tests;
