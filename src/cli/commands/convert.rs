//! `convert`: puzzles in, the same puzzles out in another format.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::digits::{Digits, alphabet_for};
use crate::cli::arguments::{as_typed, source};
use crate::cli::outcome::{Outcome, Status, report};
use crate::sudoku::Alphabet;
use crate::sudoku::formats::{Collection, Entry, Format};

#[derive(Args)]
pub struct ConvertCommand {
    #[arg(value_parser = as_typed())]
    puzzle: OsString,
    #[arg(long, default_value = "line")]
    format: Format,
    #[arg(long, value_name = "WHICH")]
    digits: Option<Digits>,
}

impl ConvertCommand {
    pub fn run(self) -> Outcome {
        let Self { puzzle, format, digits } = self;
        let mut stream = source::open(&puzzle)?;
        let mut collection = Collection::new(format);
        let mut out = Vec::new();
        let mut status = Status::Done;
        let mut seen = 0u64;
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
                    Ok(grid) => {
                        // These two formats write numbers anyway.
                        let is_kept =
                            grid.alphabet() == Alphabet::Numbers && matches!(format, Format::Csv | Format::Json);
                        let alphabet = if is_kept { Alphabet::Numbers } else { alphabet_for(&grid, digits) };
                        collection.write(&grid.written_in(alphabet), &mut out);
                    }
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
}
