//! Searches that record an answer at every node, not only at the leaves.

pub mod power_set;
pub mod subsequences;
