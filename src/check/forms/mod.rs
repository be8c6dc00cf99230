//! Judging a solution to a known problem that lacks LeetCode's signature.
//!
//! Nobody tells us its form, so each that might fit is tried, and a failure counts only with evidence that the form was
//! read rightly. The forms themselves are data, in each problem's `forms.rs`.
//!
//! | | |
//! | --- | --- |
//! | `inputs`, `solved` | a form's inputs, each with what our own search finds |
//! | `way`, `layout` | how an input reaches the code: by a call, by standard input, or not at all |
//! | `file/` | what the source shows: the input that it holds, and how it calls its own functions |
//! | `printed/`, `found`, `reading` | finding the answers in what comes back, and judging them |
//! | `exam` | one form, way and reading as an [`Exam`](super::exam::Exam) |
//! | `fitting`, `evidence` | the reading that suits a few runs best, and whether a failure under it can be trusted |
//! | `search/` | the order in which all that is tried |
//! | `graded`, `wording` | what the search gives back, and its form as a sentence |
//! | `guess` | the problem and the function, where the user has named none |

mod evidence;
mod exam;
mod file;
mod fitting;
mod found;
mod graded;
mod guess;
mod inputs;
mod layout;
mod printed;
mod reading;
mod search;
mod solved;
#[cfg(test)]
mod tests;
mod way;
mod wording;

pub use graded::Graded;
pub use guess::{guess_problem, likeliest_function};
pub use search::{Scope, find};
pub use wording::forms_that_would_fit;
