//! What is being watched, a built-in problem or a user's program, and what is found out about it in the background.

mod comparison;
mod findings;
mod own_run;
mod sentence;
mod subject;
mod verdict;

pub use comparison::Comparison;
pub use findings::{Findings, Judgement};
pub use own_run::OwnRun;
pub use sentence::{Gloss, Sentence};
pub use subject::Subject;
