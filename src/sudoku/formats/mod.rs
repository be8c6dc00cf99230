//! Reading puzzles as people have them, and writing them out.
//!
//! The reader looks for structure and refuses what has none; it never keeps "just the digits".
//!
//! ```text
//! stream, batch    the input in pieces, cut after lines that are puzzles
//! document         one piece, or a paste: made plain by `text`, and given to these readers
//!   xml, triples, brackets    OpenSudoku; lists of givens; source code
//!   lines                     all else: line and solo (a puzzle on one line); kind, rows and split (a grid of rows)
//!   table, boxes, marks       which cells are the grid, which boxes are drawn, and what the cells mean
//! sieve            what is no new puzzle
//! ```

mod batch;
mod boxes;
mod brackets;
mod document;
mod found;
mod kind;
mod line;
mod lines;
mod marks;
mod rows;
mod sieve;
mod solo;
mod split;
mod stream;
mod table;
mod text;
mod triples;
mod write;
mod xml;

use std::path::Path;

pub use batch::Batch;
pub use stream::Stream;
pub use write::{Collection, write};

use self::sieve::{Before, Keep};
use super::Grid;
use crate::files;
use crate::words::{Refusal, refusal};

/// Of anything but a file with one puzzle a line.
pub const MOST_BYTES: usize = 16 << 20;
/// Of a line in a file with one puzzle a line.
const LONGEST_LINE: usize = 1 << 20;
/// Of a list held in memory. 16 MiB of 9×9 puzzles are fewer.
const MOST_LISTED: usize = 250_000;

/// Whether whoever asked for the reading has given up on it.
type StopTest<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Ss,
    Csv,
    Json,
}

/// One puzzle of a file. A grid may hold repeated givens: see [`Grid::check`].
#[derive(Clone, Debug)]
pub struct Entry {
    pub line: u64,
    pub title: Option<String>,
    /// A refusal here names its line already.
    pub grid: Result<Grid, Refusal>,
}

impl Entry {
    /// The grid, unless it is broken or repeats a given. Either refusal names the line.
    pub fn checked(self) -> Result<Grid, Refusal> {
        let grid = self.grid?;
        grid.check().map_err(|cause| found::at(self.line, cause))?;
        Ok(grid)
    }
}

/// The puzzles of an argument. At least one of them is whole.
pub fn read_text(text: &str) -> Result<Vec<Entry>, Refusal> {
    read_paste(text, &|| false)
}

/// Like [`read_text`], but it gives up when told to stop.
pub fn read_paste(text: &str, stop: StopTest) -> Result<Vec<Entry>, Refusal> {
    within_limit(text.len()).and_then(|()| list(|keep| document::read(text, &mut Before::default(), stop, keep)))
}

/// Like [`read_paste`], for an ordinary file.
pub fn read_file(path: &Path, stop: StopTest) -> Result<Vec<Entry>, Refusal> {
    let read = || {
        let bytes = files::read_bytes(files::open(path)?, MOST_BYTES)?.ok_or_else(|| refusal!("read-too-large"))?;
        list(|keep| document::read_bytes(&bytes, &mut Before::default(), stop, keep))
    };
    read().map_err(|cause| files::in_file(path, cause))
}

fn within_limit(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES { Err(refusal!("read-too-large")) } else { Ok(()) }
}

fn list(read: impl FnOnce(Keep) -> Result<(), Refusal>) -> Result<Vec<Entry>, Refusal> {
    let mut entries = Vec::new();
    read(&mut |entry| {
        entries.push(entry);
        if entries.len() > MOST_LISTED { Err(refusal!("read-too-many", most = MOST_LISTED)) } else { Ok(()) }
    })?;
    if entries.iter().any(|entry| entry.grid.is_ok()) {
        return Ok(entries);
    }
    Err(entries.into_iter().find_map(|entry| entry.grid.err()).unwrap_or_else(|| refusal!("read-nothing")))
}

#[cfg(test)]
mod tests;
