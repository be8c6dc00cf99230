//! Reading puzzles as people have them, and writing them out.
//!
//! The reader looks for structure and refuses what has none; it never keeps "just the digits".
//!
//! ```text
//! stream ─┬─ batch       a file with one puzzle a line, line by line
//!         └─ document    anything else, whole
//!              xml, brackets, line (solo)    puzzles that are items
//!              kind, rows, split             which lines are rows, which rows a grid, which text a cell
//!              table, marks                  which cells are the grid, and what their marks mean
//! ```

mod batch;
mod brackets;
mod document;
mod found;
mod kind;
mod line;
mod marks;
mod rows;
mod solo;
mod split;
mod stream;
mod table;
mod text;
mod write;
mod xml;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub use batch::Batch;
pub use stream::Stream;
pub use write::{Collection, write};

use super::Grid;
use crate::words::{Refusal, refusal};

/// Of anything but a file with one puzzle a line.
const MOST_BYTES: usize = 16 << 20;
/// Of a line in a file with one puzzle a line.
const LONGEST_LINE: usize = 1 << 20;
/// Of a list held in memory. 16 MiB of 9×9 puzzles are fewer.
const MOST_LISTED: usize = 250_000;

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

/// The puzzles of a paste or an argument. At least one of them is whole.
pub fn read_text(text: &str) -> Result<Vec<Entry>, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(refusal!("read-too-large"));
    }
    list(document::read(text)?.into_iter().map(|found| Ok(found.into_entry())))
}

/// Like [`read_text`], for an ordinary file in any encoding.
pub fn read_file(path: &Path) -> Result<Vec<Entry>, Refusal> {
    let read = || {
        // Asked before opening, because opening a FIFO waits for a writer.
        let kind = fs::metadata(path).map_err(text::unreadable)?.file_type();
        if !kind.is_file() {
            return Err(if kind.is_dir() { refusal!("read-folder") } else { refusal!("read-not-a-file") });
        }
        let (file, mut bytes) = (File::open(path).map_err(text::unreadable)?, Vec::new());
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(text::unreadable)?;
        if bytes.len() > MOST_BYTES {
            return Err(refusal!("read-too-large"));
        }
        list(document::read(&text::decode(&bytes)?)?.into_iter().map(|found| Ok(found.into_entry())))
    };
    read().map_err(|cause| in_file(path, cause))
}

/// Puts a file's name before a refusal.
pub fn in_file(path: &Path, cause: Refusal) -> Refusal {
    refusal!("read-in-file", file = path.display().to_string(), cause = cause.0)
}

fn list(entries: impl Iterator<Item = Result<Entry, Refusal>>) -> Result<Vec<Entry>, Refusal> {
    let entries = entries.take(MOST_LISTED + 1).collect::<Result<Vec<Entry>, Refusal>>()?;
    if entries.len() > MOST_LISTED {
        return Err(refusal!("read-too-many", most = MOST_LISTED));
    }
    if entries.iter().any(|entry| entry.grid.is_ok()) {
        return Ok(entries);
    }
    Err(entries.into_iter().find_map(|entry| entry.grid.err()).unwrap_or_else(|| refusal!("read-nothing")))
}

#[cfg(test)]
mod tests;
