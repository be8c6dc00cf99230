//! An exam for any problem, made from what the user gives: an example, case files, or a right solution.
//!
//! The [`Material`] is gathered once, however many files are judged by it. A [`CustomExam`] fits it to one of them.

mod case_files;
mod checker;
mod compare;
mod exam;
mod generator;
mod like;
mod making;
mod material;
mod reference;
mod tool;

pub use exam::CustomExam;
pub use material::Material;

#[cfg(test)]
mod tests;
