//! What there is to say about a grid: how many solutions it has and, unless it is one, which given is to blame.
//!
//! `judge` counts the solutions and asks `typos` for the givens to suspect. `finding` is the result as data, and
//! `sentences` puts it into words.

mod finding;
mod judge;
mod sentences;
mod typos;

pub use finding::{Finding, Inquiry, Verdict};
pub use judge::judge;
pub use typos::{Fix, Suspect};

#[cfg(test)]
mod tests;
