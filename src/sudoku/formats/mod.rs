//! Reading puzzles as people have them, and writing them out.
//!
//! The reader looks for structure and refuses what has none; it never keeps "just the digits".
//!
//! ```text
//! stream, batch   a long input in pieces, cut after lines that are puzzles
//! list            a paste or a small file, read whole
//! document        one text, made plain by `text` and given to these readers in this order:
//!   xml             OpenSudoku
//!   code/           grids in brackets
//!   lines           all between those grids, line by line:
//!     one_line/       a puzzle on one line
//!     rows/           a grid with a row to a line
//!   triples         a list of givens, if there was no grid
//! table, marks    for all readers: which cells are the grid, and what the text in a cell means
//! collector       takes what they found, and passes over what is no new puzzle
//! ```

mod batch;
mod code;
mod collector;
mod csv_line;
mod document;
mod entry;
mod found;
mod limits;
mod lines;
mod list;
mod marks;
mod one_line;
mod passed_over;
mod rows;
mod stream;
mod table;
mod text;
mod titles;
mod triples;
mod write;
mod xml;

pub use batch::Batch;
pub use collector::no_puzzle;
pub use entry::Entry;
pub use limits::MOST_BYTES;
pub use list::{read_file, read_paste, read_text};
pub use passed_over::PassedOver;
pub use stream::Stream;
pub use write::{Collection, Format, write};

#[cfg(test)]
mod tests;
