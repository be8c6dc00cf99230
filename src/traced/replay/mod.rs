//! A log as a [`crate::run::Run`]: what turns a debugger's lines into backtracking.
//!
//! A `survey` of the first steps finds the `roles`: which functions are the search, and which variables are its path,
//! its board and its answers. From then on a `tracker` follows the cursor and keeps the tree and the counts. The
//! `picture` and the `sentence` of a `step` are worked out from those two, only when they are asked for.

mod answers;
mod choices;
mod given_tree;
mod labels;
mod matrix;
mod moves;
mod naming;
mod open_tree;
mod path;
mod picture;
mod recording;
mod rejections;
mod roles;
mod run;
mod sentence;
mod sparse;
mod statements;
mod step;
mod survey;
mod tracker;

pub use recording::Recording;
pub use run::Replay;

#[cfg(test)]
mod tests;
