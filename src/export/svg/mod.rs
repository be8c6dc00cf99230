//! The figures as SVG. Styles are attributes and marks are paths, since slide programs read little CSS and lack some
//! glyphs.

pub mod board;
mod cell;
mod graph;
mod node;
mod page;
mod shapes;
mod squares;
pub mod tree;
mod way;
