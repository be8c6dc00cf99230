//! What the argument PUZZLE stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor};

use crate::sudoku::Grid;
use crate::sudoku::formats::{Entry, Stream};
use crate::words::{Refusal, refusal};

pub fn open(argument: &OsStr) -> Result<Stream, Refusal> {
    if argument == "-" {
        return Stream::open(Box::new(io::stdin()));
    }
    match File::open(argument) {
        Ok(file) => Stream::open(Box::new(file)),
        Err(_) => Stream::open(Box::new(Cursor::new(argument.as_encoded_bytes().to_vec()))),
    }
}

/// Every puzzle, for the editor's list.
pub fn entries(argument: &OsStr) -> Result<Vec<Entry>, Refusal> {
    let (mut stream, mut entries) = (open(argument)?, Vec::new());
    while let Some(batch) = stream.next_batch()? {
        entries.extend(batch.entries());
    }
    Ok(entries)
}

/// The puzzle of a command that takes exactly one.
pub fn first(argument: &OsStr) -> Result<Grid, Refusal> {
    let Ok([entry]) = <[Entry; 1]>::try_from(entries(argument)?) else { return Err(refusal!("source-several")) };
    let grid = entry.grid?;
    grid.check()?;
    Ok(grid)
}
