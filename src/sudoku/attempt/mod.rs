//! A puzzle with a player's work on it, the hints for that, and the text that it is saved as.

mod evidence;
mod guess_lines;
mod hint;
mod reasons;
pub mod sdk;
mod state;
mod work;

pub use evidence::Evidence;
pub use hint::Hint;
pub use reasons::conclusion_in_words;
pub use state::Attempt;

#[cfg(test)]
mod tests;
