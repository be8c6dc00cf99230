//! The small edits that might mend a solution.
//!
//! Each comes from a [`Rule`](rule::Rule) in `rules/`, which holds for every language and problem, or from one of the
//! language's own `traps`. A rule only proposes: `repair` finds out which edit helps.

mod edit;
mod guarding;
mod listing;
mod mistakes;
mod pattern;
mod placing;
mod reversals;
mod rule;
mod rules;
mod traps;
mod twice;
mod usage;

pub use edit::{Edit, Splice, spliced};
pub use listing::{all, for_broken_laws};
pub use mistakes::{
    adds_a_test, adds_code, changes_a_test, changes_parameters, only_stops_repeats, only_widens_numbers,
};

#[cfg(test)]
mod tests;
