//! The search for a few small edits with which a solution passes every input.
//!
//! It is a search of its own kind. A `draft` is the solution with some edits made. The first mends the broken `laws`. To
//! look at a draft is to try a page of further edits on it, as `mutants`.
//! One that comes nearer to the right answers, by the `scoring`, is a new draft.
//! The `budget` counts work and not time, so a busy machine finds what an idle one does.

mod bench;
mod budget;
mod confirming;
mod draft;
mod laws;
mod lead;
mod marks;
mod mutants;
mod order;
mod scoring;
mod screening;
mod search;
mod switches;

pub use bench::Task;
pub use budget::time_limit;
pub use confirming::Mended;
pub use search::{Progress, Repair, search};

#[cfg(test)]
mod tests;
