//! The figures as SVG. Styles are attributes and marks are paths, since slide programs read little CSS and lack some
//! glyphs.
//!
//! `page` is the file around a figure. `tree` draws a search tree from each `node`, and `way` the boards along a path.
//! `board` draws a board from `squares`, a `graph` and each `cell`. All are made of `shapes`.

pub mod board;
mod cell;
pub mod graph;
mod node;
mod page;
mod shapes;
mod squares;
pub mod tree;
mod way;
