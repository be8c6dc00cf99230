//! The lesson. It leads from a board to a first solution of the learner's own, and then offers more.

mod card;
mod first_solution;
#[cfg(test)]
mod manual;
mod screen;
mod script;

pub use screen::TourScreen;
pub use script::FOUR_QUEENS;
