//! An exam for any problem, made from what the user gives: an example, case files, or a right solution.
//!
//! The [`Material`] is gathered once, however many files are judged by it. A [`CustomExam`] fits it to one of them.
//!
//! `case_files` reads the user's cases, `making` makes more (by `drawing` them `like` an example, or with a
//! `generator`), and the `reference` gives their results. `compare` or a `checker` says whether a result is right.
//! `tool` runs a helper program.

mod case_files;
mod checker;
mod compare;
mod drawing;
mod exam;
mod generator;
mod like;
mod making;
mod material;
mod reference;
mod tool;

pub use exam::CustomExam;
pub use material::{Material, TIME_BEYOND_EXAMPLES};

#[cfg(test)]
mod tests;
