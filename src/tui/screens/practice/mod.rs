//! The screens of practice: choosing a problem, the quiz with its score, and the bug hunt.

mod hunt;
mod picker;
mod quiz;
mod score;

pub use hunt::HuntScreen;
pub use picker::{Exercise, ProblemPicker};
pub use quiz::QuizScreen;
