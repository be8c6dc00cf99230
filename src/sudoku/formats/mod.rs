//! Reading puzzles as people have them, and writing them out.

mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use write::{Collection, write};

use super::Grid;
use crate::words::{Refusal, refusal};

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
    pub grid: Result<Grid, Refusal>,
}

const MOST_BYTES: u64 = 16 << 20;

/// The puzzles of a paste or an argument. There is at least one.
pub fn read_text(text: &str) -> Result<Vec<Entry>, Refusal> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let rows = lines.first().map_or(1, |row| if row.len() <= 16 && lines.len() > 1 { row.len() } else { 1 });
    let entry = |(index, rows): (usize, &[&str])| {
        let line = (index * rows.len() + 1) as u64;
        Entry { line, title: None, grid: Grid::from_line(&rows.concat()).ok_or_else(|| refusal!("read-nothing")) }
    };
    let entries: Vec<Entry> = lines.chunks(rows).enumerate().map(entry).collect();
    if entries.iter().all(|entry| entry.grid.is_err()) { Err(refusal!("read-nothing")) } else { Ok(entries) }
}

/// The puzzles of an ordinary file. There is at least one.
pub fn read_file(path: &Path) -> Result<Vec<Entry>, Refusal> {
    if !path.is_file() {
        return Err(refusal!("read-nothing"));
    }
    read_all(File::open(path).map_err(|error| Refusal(error.to_string()))?)
}

fn read_all(input: impl Read) -> Result<Vec<Entry>, Refusal> {
    read_text(&std::io::read_to_string(input.take(MOST_BYTES)).map_err(|error| Refusal(error.to_string()))?)
}

pub struct Stream(std::vec::IntoIter<Entry>);

pub struct Batch(Vec<Entry>);

impl Stream {
    pub fn open(input: Box<dyn Read + Send>) -> Result<Self, Refusal> {
        Ok(Self(read_all(input)?.into_iter()))
    }

    pub fn next_batch(&mut self) -> Result<Option<Batch>, Refusal> {
        let entries: Vec<Entry> = self.0.by_ref().take(800).collect();
        Ok((!entries.is_empty()).then_some(Batch(entries)))
    }
}

impl Batch {
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        self.0.iter().cloned()
    }
}

/// Whether `later` has every given of `puzzle`.
fn keeps_givens(puzzle: &[u8], later: &[u8]) -> bool {
    puzzle.len() == later.len() && puzzle.iter().zip(later).fold(true, |all, (&a, &b)| all & (a == 0 || a == b))
}
