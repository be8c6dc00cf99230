//! The lesson. It leads from a board to a first solution of the learner's own, and then offers more.
//!
//! `script` lists the stops, and `screen` walks through them with a `card` of text under a player.
//! `first_solution` is the last stop, and `manual` writes the lesson as a page of the manual.

mod card;
mod first_solution;
#[cfg(test)]
mod manual;
mod screen;
mod script;

pub use screen::TourScreen;
pub use script::FOUR_QUEENS;
