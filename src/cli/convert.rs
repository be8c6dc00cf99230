//! `convert`: puzzles in, the same puzzles out in another format.

use std::ffi::OsStr;
use std::io::{self, Write};

use super::outcome::{Outcome, Status, report};
use super::source;
use crate::sudoku::formats::{Collection, Entry, Format};

pub fn run(puzzle: &OsStr, format: Format) -> Outcome {
    let mut stream = source::open(puzzle)?;
    let (mut collection, mut out) = (Collection::new(format), Vec::new());
    let (mut status, mut seen) = (Status::Done, 0u64);
    // Where each puzzle has a line, a broken one keeps its place.
    let stand_in: &[u8] = match format {
        Format::Line => b"invalid\n",
        Format::Json => b"null\n",
        Format::Grid | Format::Sdk | Format::Ss | Format::Csv => b"",
    };
    while let Some(batch) = stream.next_batch()? {
        for grid in batch.entries().map(Entry::checked) {
            seen += 1;
            match grid {
                Ok(grid) => collection.write(&grid, &mut out),
                Err(refusal) => {
                    report(refusal);
                    status = Status::BadInput;
                    out.extend(stand_in);
                }
            }
        }
        // A puzzle that is refused prints nothing, unless it turns out to be one of several.
        if seen > 1 || status == Status::Done {
            io::stdout().write_all(&out)?;
            out.clear();
        }
    }
    io::stdout().flush()?;
    Ok(status)
}
