//! What can be taken away from a run: its search tree or its board as a figure, and the files that hold such things.
//!
//! For a tree, `fold` chooses the nodes, `nodes` and `sketch` put them into words, and each format draws the sketch.

mod checksum;
mod destination;
mod dot;
mod extent;
mod figure;
mod file;
mod fold;
mod kind;
mod looks;
mod mermaid;
mod nodes;
mod sketch;
mod svg;
mod text;

pub use destination::Destination;
pub use extent::{Extent, NODES, Pulse};
pub use file::export;
pub use kind::{Content, Figure, FileKind};

#[cfg(test)]
mod tests;
