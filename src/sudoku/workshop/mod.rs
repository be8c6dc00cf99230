//! What stands behind the editor: verdicts, new puzzles, the built-in ones, and drafts.

mod grader;
mod random;

pub mod drafts;
pub mod generate;
pub mod library;
pub mod verdict;

#[cfg(test)]
mod testing;
