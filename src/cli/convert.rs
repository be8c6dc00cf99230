//! `convert`: puzzles in, the same puzzles out in another format.

use std::ffi::OsStr;
use std::io::{self, Write};

use super::outcome::{Outcome, Status};
use super::source;
use crate::sudoku::formats::{Collection, Format};

pub fn run(puzzle: &OsStr, format: Format) -> Outcome {
    let (mut collection, mut out) = (Collection::new(format), Vec::new());
    for entry in source::entries(puzzle)? {
        let grid = entry.grid?;
        grid.check()?;
        collection.write(&grid, &mut out);
    }
    io::stdout().write_all(&out)?;
    Ok(Status::Done)
}
