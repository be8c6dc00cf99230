//! What there is to say about a grid: how many solutions it has and, unless it is one, which given is to blame.

mod finding;
mod judge;
mod sentences;
mod typos;

pub use finding::{Finding, Inquiry, Verdict};
pub use judge::judge;
pub use typos::{Fix, Suspect};

#[cfg(test)]
mod tests;
