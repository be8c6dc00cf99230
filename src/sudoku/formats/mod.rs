//! Reading puzzles as people have them, and writing them out.

use super::Grid;
use crate::words::Refusal;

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
