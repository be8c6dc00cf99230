//! `generate`: new puzzles.

use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::{number, size};
use crate::cli::outcome::{Outcome, Status};
use crate::sudoku::Size;
use crate::sudoku::formats::{Collection, Format};
use crate::sudoku::generate::{Difficulty, Generator};

#[derive(Args)]
pub struct GenerateCommand {
    #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
    size: Size,
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = number(1..=u64::MAX))]
    count: u64,
    #[arg(long, default_value = "line")]
    format: Format,
}

impl GenerateCommand {
    pub fn run(self) -> Outcome {
        let Self { size, difficulty, seed, count, format } = self;
        let mut generator = Generator::new(size, difficulty.unwrap_or(Difficulty::usual(size)), seed)?;
        let (mut collection, mut text) = (Collection::new(format), Vec::new());
        for puzzle in (0..count).map_while(|_| generator.puzzle(&|| false).ok()) {
            text.clear();
            collection.write(&puzzle, &mut text);
            io::stdout().write_all(&text)?;
        }
        Ok(Status::Done)
    }
}
