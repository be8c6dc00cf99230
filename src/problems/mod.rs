//! The problems, one file each, and what they share. They know no terminal.

mod answer;
mod board;
mod boards;
mod catalog;
mod checks;
mod combinations;
mod cutting;
mod duplicates;
mod harm;
mod input;
mod lesson;
pub mod listing;
mod lookup;
mod naming;
mod notation;
mod permutations;
mod sentences;
mod setup;
mod strips;
mod subsets;

pub use answer::Answer;
pub use board::{Board, Cell, Meter, Part, Role, Squares, Strip};
pub use catalog::{Bug, CATALOG, Family, Spec};
pub use duplicates::REASON as DUPLICATE;
pub use harm::{Flaw, Harm};
pub use input::{Input, Param, Shape, Value};
pub use lesson::{Lesson, Moment, Run};
pub use lookup::find;
pub use setup::{Setup, Variant};

#[cfg(test)]
mod tests;
