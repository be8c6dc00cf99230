//! How a user's solution to a problem is examined: the function asked for, the inputs tried, and what counts as right.
//!
//! The right answers come from the problem's own search.
//!
//! `spec` is one exam, as data. `picker` makes inputs, `constraints` bounds them, and `shrink` makes them smaller.
//! `json` hands them to the user's function, and `rules` says how an answer is wrong.
//!
//! A `form` is the same problem as a textbook sets it. Each part of its input is a `given`, those together make a
//! `question`, and its answers are written in a `notation`. `usual` has what several forms share.

pub mod constraints;
mod form;
pub mod given;
mod json;
pub mod notation;
mod picker;
mod question;
pub mod rules;
mod shrink;
mod spec;
pub mod sweeps;
pub mod usual;

pub use form::{Asked, Field, Form};
pub use given::{Given, Shape};
pub use notation::{Notation, Printed};
pub use picker::Picker;
pub use question::{Question, items_of, node_names};
pub use spec::{ExamSpec, Judge, LARGEST_SIZE, PruningTest};
