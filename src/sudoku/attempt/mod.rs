//! A puzzle with a player's work on it, the hints for that, and the text that it is saved as.
//!
//! `state` is the attempt, and `work` what is written at one moment. A `hint` has its `reasons` in words and its
//! `evidence` on the grid. `sdk` and `guess_lines` are the saved text.

mod evidence;
mod guess_lines;
mod hint;
mod reasons;
pub mod sdk;
mod state;
mod work;

pub use evidence::Evidence;
pub use hint::Hint;
pub use reasons::{candidates_in_words, conclusion_in_words, name_of_deduction};
pub use state::Attempt;

#[cfg(test)]
mod tests;
