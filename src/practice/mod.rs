//! Exercises made from a run, with no code for any one problem. It knows no terminal.
//!
//! In a [`Quiz`] the learner says what the search does next. In a [`BugHunt`] they look for the line that is wrong.

mod agenda;
mod bug_hunt;
mod decision;
mod quiz;

pub use bug_hunt::{BugHunt, RepairLine};
pub use decision::Decision;
pub use quiz::{Feedback, Quiz, Stage, Tally};

/// A seed for an exercise that was given no seed.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

#[cfg(test)]
mod tests;
