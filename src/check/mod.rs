//! Judging a user's solution: whether it is right, the smallest input on which it is not, where it goes wrong, and a fix.
//!
//! An `exam` makes the cases and knows the right answers. `judging` has `grading` take the solution through them, with an
//! `examiner` that makes each call. For a solution that fails, `diagnosis` looks for the places and a fix.
//! `forms` finds the exam for a solution that lacks LeetCode's signature.

mod beyond;
mod code;
mod diagnosis;
mod diff;
mod edits;
mod exam;
mod examiner;
mod flaws;
mod forms;
mod grading;
mod judging;
mod marking;
mod place;
mod preparing;
mod recognition;
mod recording;
mod repair;
mod report;
mod shrink;
mod speed;

pub use diagnosis::{may_run_unasked, only_computes};
pub use exam::{Material, Symptom};
pub use flaws::{AnswerDiff, Flaw};
pub use judging::{Request, check};
pub use marking::mark_answers;
pub use preparing::prepare;
pub use recognition::can_be_judged;
pub use report::{Failure, News, Place, Report, Verdict};

#[cfg(test)]
mod tests;
