//! `rate`: how hard each puzzle is, and what it takes.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use crate::cli::arguments::{PuzzleArgument, Spread, TableFormat, digits};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::SlowNotice;
use crate::cli::puzzles::chunks::{Chunk, Workload};
use crate::cli::puzzles::turns::{Printout, in_order};
use crate::json;
use crate::sudoku::formats::Entry;
use crate::sudoku::grader::{self, Conclusion, Deduction};
use crate::sudoku::rating::{Rating, rate_all};
use crate::sudoku::{Grid, Size, digit_char, digits_in};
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
            Workload::One(entry) => {
                let puzzles = [entry.grid?];
                puzzles[0].check()?;
                if work.shard.index > 0 {
                    return Ok(Status::Done);
                }
                let mut text = Vec::new();
                let _notice = SlowNotice::of_any_search();
                let status = rater().write(&puzzles[0], &rate_all(&puzzles)[0], &mut text)?;
                io::stdout().write_all(&text)?;
                Ok(status)
            }
            Workload::Several(chunks) => {
                let answerer = || {
                    let mut rater = rater();
                    move |chunk, printout: &mut Printout| rater.rate_chunk(chunk, printout)
                };
                in_order(argument, *chunks, work, |puzzle| puzzle.size().side() <= Size::NINE.side(), answerer)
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

#[derive(Serialize)]
struct RatingRecord {
    puzzle: String,
    givens: usize,
    solutions: u8,
    #[serde(flatten)]
    proper: Option<ProperRecord>,
}

#[derive(Serialize)]
struct ProperRecord {
    difficulty: &'static str,
    techniques: Vec<&'static str>,
    minimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<DeductionRecord>>,
}

#[derive(Serialize)]
struct DeductionRecord {
    technique: &'static str,
    place: Vec<String>,
    remove: Vec<String>,
}

impl Rater {
    fn rate_chunk(&mut self, chunk: Chunk, printout: &mut Printout) -> Outcome {
        let mut puzzles = Vec::new();
        let mut entries = Vec::new();
        chunk.for_each(|entry| entries.push(Entry::checked(entry).map(|puzzle| puzzles.push(puzzle))));
        let mut rated = puzzles.iter().zip(rate_all(&puzzles));
        let mut status = Status::Done;
        for entry in entries {
            printout.begin_puzzle();
            if let Err(refusal) = entry {
                printout.complain(refusal);
                printout
                    .text()
                    .extend(if matches!(self.format, TableFormat::Json) { "null\n" } else { "invalid\n" }.bytes());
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

impl RatingRecord {
    fn of(puzzle: &Grid, rating: &Rating, steps: Option<Vec<DeductionRecord>>) -> Self {
        let (solutions, proper) = match rating {
            Rating::NoSolution => (0, None),
            Rating::Several => (2, None),
            &Rating::Proper { ref grade, minimal } => {
                let techniques = grade.techniques.iter().map(|technique| technique.keyword()).collect();
                (1, Some(ProperRecord { difficulty: grade.difficulty.keyword(), techniques, minimal, steps }))
            }
        };
        Self { puzzle: puzzle.to_string(), givens: puzzle.givens(), solutions, proper }
    }
}

impl DeductionRecord {
    fn of(deduction: &Deduction, size: Size) -> Self {
        let name = |cell, digit| format!("{}={}", size.cell_name(cell), digit_char(digit));
        let (place, remove) = match &deduction.conclusion {
            &Conclusion::Place { cell, digit } => (vec![name(cell, digit)], Vec::new()),
            Conclusion::Remove(removals) => {
                let each =
                    removals.iter().flat_map(|&(cell, digits)| digits_in(digits).map(move |digit| (cell, digit)));
                (Vec::new(), each.map(|(cell, digit)| name(cell, digit)).collect())
            }
        };
        Self { technique: deduction.technique.keyword(), place, remove }
    }
}
