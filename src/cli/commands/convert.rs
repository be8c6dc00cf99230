//! `convert`: puzzles in, the same puzzles out in another format.

use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::digits::{Digits, alphabet_for};
use crate::cli::arguments::{PuzzleArgument, puzzle_input};
use crate::cli::outcome::{Outcome, Status, report};
use crate::sudoku::formats::{Collection, Entry, Format};
use crate::sudoku::{Alphabet, Grid};

#[derive(Args)]
pub struct ConvertCommand {
    #[command(flatten)]
    puzzle: PuzzleArgument,
    #[arg(long, default_value = "line")]
    format: Format,
    #[arg(long, value_name = "WHICH")]
    digits: Option<Digits>,
}

impl ConvertCommand {
    pub fn run(self) -> Outcome {
        let mut stream = puzzle_input::open(self.puzzle.resolve()?)?;
        let mut collection = Collection::new(self.format);
        let mut out = Vec::new();
        let mut status = Status::Done;
        let mut seen = 0u64;
        while let Some(batch) = stream.next_batch()? {
            for grid in batch.entries().map(Entry::checked) {
                seen += 1;
                match grid {
                    Ok(grid) => {
                        let alphabet = self.alphabet_for(&grid);
                        collection.write(&grid.written_in(alphabet), &mut out);
                    }
                    Err(refusal) => {
                        report(refusal);
                        status = Status::BadInput;
                        out.extend(self.placeholder());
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
        puzzle_input::report_passed_over(&stream.passed_over());
        Ok(status)
    }

    fn alphabet_for(&self, puzzle: &Grid) -> Alphabet {
        let writes_numbers = matches!(self.format, Format::Csv | Format::Json);
        if writes_numbers && puzzle.alphabet() == Alphabet::Numbers {
            Alphabet::Numbers
        } else {
            alphabet_for(puzzle, self.digits)
        }
    }

    /// Where each puzzle has a line, a broken one keeps its place.
    fn placeholder(&self) -> &'static [u8] {
        match self.format {
            Format::Line => b"invalid\n",
            Format::Json => b"null\n",
            Format::Grid | Format::Sdk | Format::Ss | Format::Csv => b"",
        }
    }
}
