//! `generate`: new puzzles.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use clap::Args;
use indicatif::ProgressBar;

use crate::cli::arguments::{Threads, number, size};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::progress_bar;
use crate::problems::SUDOKU;
use crate::sudoku::formats::{Collection, Format};
use crate::sudoku::generate::Generator;
use crate::sudoku::grader::Difficulty;
use crate::sudoku::{Grid, Size};

#[derive(Args)]
pub struct GenerateCommand {
    // `generate sudoku` is the same command.
    #[arg(hide = true, value_name = "ARG", value_parser = [SUDOKU.name])]
    kind: Option<String>,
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
    #[command(flatten)]
    threads: Threads,
}

impl GenerateCommand {
    pub fn run(self) -> Outcome {
        let Self { size, difficulty, seed, count, format, threads, kind: _ } = self;
        let generator = Generator::new(size, difficulty.unwrap_or(Difficulty::usual(size)), seed)?;
        // On a terminal the puzzles themselves show the progress.
        let bar = if count == 1 || io::stdout().is_terminal() { ProgressBar::hidden() } else { progress_bar(count) };
        let series = Mutex::new(Series { printed: 0, early: BTreeMap::new(), collection: Collection::new(format) });
        let next = AtomicU64::new(0);
        let has_failed = AtomicBool::new(false);
        let worker = || -> io::Result<()> {
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count {
                    return Ok(());
                }
                let Ok(puzzle) = generator.puzzle(index, &|| has_failed.load(Relaxed)) else { return Ok(()) };
                let Ok(mut series) = series.lock() else { return Ok(()) };
                if let Err(error) = series.add(index, puzzle) {
                    has_failed.store(true, Relaxed);
                    return Err(error);
                }
                bar.inc(1);
            }
        };
        for result in threads.work().pool(count)?.broadcast(|_| worker()) {
            result?;
        }
        Ok(Status::Done)
    }
}

/// Prints puzzles in the order of their indexes, whichever is made first.
struct Series {
    printed: u64,
    early: BTreeMap<u64, Grid>,
    collection: Collection,
}

impl Series {
    fn add(&mut self, index: u64, puzzle: Grid) -> io::Result<()> {
        self.early.insert(index, puzzle);
        let mut text = Vec::new();
        while let Some(puzzle) = self.early.remove(&self.printed) {
            self.collection.write(&puzzle, &mut text);
            self.printed += 1;
        }
        io::stdout().write_all(&text)
    }
}
