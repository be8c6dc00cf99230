//! `generate`: new puzzles.

use std::io::{self, Write};

use super::outcome::{Outcome, Status};
use crate::sudoku::Size;
use crate::sudoku::formats::{Collection, Format};
use crate::sudoku::generate::{Difficulty, Generator};

pub fn run(size: Size, difficulty: Option<Difficulty>, seed: Option<u64>, count: u64, format: Format) -> Outcome {
    let mut generator = Generator::new(size, difficulty.unwrap_or(Difficulty::usual(size)), seed)?;
    let (mut collection, mut text) = (Collection::new(format), Vec::new());
    for puzzle in (0..count).map_while(|_| generator.puzzle(&|| false).ok()) {
        text.clear();
        collection.write(&puzzle, &mut text);
        io::stdout().write_all(&text)?;
    }
    Ok(Status::Done)
}
