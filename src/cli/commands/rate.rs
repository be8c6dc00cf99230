//! `rate`: how hard each puzzle is, and what it takes.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::{PuzzleArgument, Spread, TableFormat, digits};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::SlowNotice;
use crate::cli::puzzles::chunks::{Chunk, Workload};
use crate::cli::puzzles::in_order::answer_all;
use crate::cli::puzzles::printout::Printout;
use crate::cli::puzzles::rating_record::{DeductionRecord, RatingRecord};
use crate::json;
use crate::sudoku::grader;
use crate::sudoku::rating::{Rating, rate_all};
use crate::sudoku::{Grid, Size};
use crate::words::t;

#[derive(Args)]
pub struct RateCommand {
    #[command(flatten)]
    puzzle: PuzzleArgument,
    #[arg(long, default_value = "text")]
    format: TableFormat,
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    spread: Spread,
}

impl RateCommand {
    pub fn run(self) -> Outcome {
        let argument = self.puzzle.resolve()?;
        let work = self.spread.work();
        let rater = || Rater { format: self.format, steps: self.steps, summaries: HashMap::new() };
        match Workload::open(argument, work.shard, true)? {
            Workload::One(_) if work.shard.index > 0 => Ok(Status::Done),
            Workload::One(puzzle) => {
                let puzzles = [*puzzle];
                let mut text = Vec::new();
                let _notice = SlowNotice::of_any_search();
                let status = rater().write(&puzzles[0], &rate_all(&puzzles)[0], &mut text)?;
                io::stdout().write_all(&text)?;
                Ok(status)
            }
            Workload::Several(chunks) => {
                let new_answerer = || {
                    let mut rater = rater();
                    move |chunk, printout: &mut Printout| rater.rate_chunk(chunk, printout)
                };
                answer_all(argument, *chunks, work, |puzzle| puzzle.size().side() <= Size::NINE.side(), new_answerer)
            }
        }
    }
}

struct Rater {
    format: TableFormat,
    steps: bool,
    /// By givens and rating. Wording one takes longer than rating its puzzle, and few are different.
    summaries: HashMap<(usize, Rating), String>,
}

impl Rater {
    fn rate_chunk(&mut self, chunk: Chunk, printout: &mut Printout) -> Outcome {
        let mut puzzles = Vec::new();
        // For each entry, why it is not among `puzzles`, if it is not.
        let mut refusals = Vec::new();
        chunk.for_each(|entry| match entry.checked() {
            Ok(puzzle) => {
                puzzles.push(puzzle);
                refusals.push(None);
            }
            Err(refusal) => refusals.push(Some(refusal)),
        });
        let mut rated = puzzles.iter().zip(rate_all(&puzzles));
        let mut status = Status::Done;
        for refusal in refusals {
            printout.begin_puzzle();
            if let Some(refusal) = refusal {
                printout.refuse(refusal, matches!(self.format, TableFormat::Json));
                status = Status::BadInput;
            } else if let Some((puzzle, rating)) = rated.next() {
                status = status.max(self.write(puzzle, &rating, printout.text())?);
            }
        }
        Ok(status)
    }

    fn write(&mut self, puzzle: &Grid, rating: &Rating, out: &mut Vec<u8>) -> io::Result<Status> {
        digits::note_change(puzzle);
        let is_proper = matches!(rating, Rating::Proper { .. });
        let steps = (self.steps && is_proper).then(|| grader::deductions(puzzle));
        match self.format {
            TableFormat::Json => {
                let steps = steps.map(|steps| steps.map(|step| DeductionRecord::of(&step, puzzle.size())).collect());
                json::write_line(out, &RatingRecord::of(puzzle, rating, steps))?;
            }
            TableFormat::Text => {
                let givens = puzzle.givens();
                let summary = self.summaries.entry((givens, rating.clone())).or_insert_with(|| summary(givens, rating));
                writeln!(out, "{puzzle}  {summary}")?;
                for (number, step) in (1..).zip(steps.into_iter().flatten()) {
                    let DeductionRecord { place, remove, .. } = DeductionRecord::of(&step, puzzle.size());
                    let (id, moves) = if place.is_empty() { ("rate-remove", remove) } else { ("rate-place", place) };
                    writeln!(
                        out,
                        "{number:5}  {}",
                        t!(id, technique = step.technique.name(), moves = moves.join(" "))
                    )?;
                }
            }
        }
        Ok(Status::of_answers(is_proper))
    }
}

fn summary(givens: usize, rating: &Rating) -> String {
    match rating {
        Rating::NoSolution => t!("rate-improper", verdict = t!("verdict-none"), givens = givens),
        Rating::Several => t!("rate-improper", verdict = t!("rate-several"), givens = givens),
        Rating::Proper { grade, minimal } => {
            let id = if *minimal { "rate-minimal" } else { "rate-not-minimal" };
            t!(id, difficulty = grade.difficulty.name(), givens = givens, techniques = grade.techniques_in_words())
        }
    }
}
