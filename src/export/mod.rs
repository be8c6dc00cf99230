//! What can be taken away from a run: its search tree or its board as a figure, and the files that hold such things.
//!
//! For a tree, `fold` chooses the nodes, `nodes` puts them into words, `pictures` adds boards, and each format draws
//! the `sketch` that holds all of that. `html` writes a page that steps through the run.

mod blank;
mod checksum;
mod destination;
mod dot;
mod extent;
mod figure;
mod file;
mod fold;
mod html;
mod kind;
mod looks;
mod mermaid;
mod nodes;
mod pictures;
mod sketch;
mod svg;
mod text;

pub use blank::write_blank;
pub use destination::Destination;
pub use extent::{Extent, NODES, Pulse};
pub use file::export;
pub use kind::{Exported, Figure, FileKind};

#[cfg(test)]
mod tests;
