//! `solve sudoku` and `count sudoku`, on one puzzle or on a file of any length.

mod jobs;
mod progress;
mod question;
mod turns;

use std::ffi::OsStr;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::Mutex;

use jobs::{Input, Jobs};
use progress::Progress;
use question::Question;
use rayon::prelude::*;
use turns::Turns;

use super::outcome::{Outcome, Status, report};
use super::work::{Work, progress_bar};
use crate::sudoku::{Grid, solver};
use crate::words::t;

const SHORT_COUNT: u64 = 1 << 16;
const PARTS_OF_A_COUNT: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Print {
    Line,
    Grid,
    Json,
}

/// A search that stands in for the fast solver. It gives each solution to its second argument, until that breaks.
pub type Watched = dyn Fn(&Grid, &mut dyn FnMut(&Grid) -> ControlFlow<()>) + Sync;

/// Prints each puzzle's solutions, up to `limit`.
pub fn solve(puzzle: &OsStr, print: Print, limit: Option<u64>, work: Work, watched: Option<&Watched>) -> Outcome {
    run(puzzle, Question { print: Some(print), limit: limit.unwrap_or(u64::MAX), watched }, work)
}

/// Prints how many solutions each puzzle has, up to `limit`.
pub fn count(puzzle: &OsStr, limit: Option<u64>, work: Work, watched: Option<&Watched>) -> Outcome {
    run(puzzle, Question { print: None, limit: limit.unwrap_or(u64::MAX), watched }, work)
}

fn run(argument: &OsStr, question: Question, work: Work) -> Outcome {
    match Input::open(argument, work.shard)? {
        Input::One(entry) => {
            let puzzle = entry.grid?;
            puzzle.check()?;
            match question {
                Question { print: None, limit: u64::MAX, watched: None } => count_one(&puzzle, work),
                _ if work.shard.index == 0 => answer_one(&puzzle, question),
                _ => Ok(Status::Done),
            }
        }
        Input::Several(jobs) => {
            let progress = Progress::start(argument, jobs.length());
            answer_several(jobs, question, work, &progress)
        }
    }
}

fn answer_one(puzzle: &Grid, question: Question) -> Outcome {
    let stdout = io::stdout().lock();
    let mut out = BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { 1 << 14 }, stdout);
    let found = question.answer(puzzle, b'\n', &mut out)?;
    out.flush()?;
    if question.wants_first() && found && solver::count(puzzle, 2) == 2 {
        report(t!("puzzles-more-solutions"));
    }
    Ok(Status::of_answers(found))
}

/// A count with no limit may be long, so the cores and the shards share it.
fn count_one(puzzle: &Grid, work: Work) -> Outcome {
    let mut count = solver::count(puzzle, SHORT_COUNT);
    if count == SHORT_COUNT {
        let is_ours = |&(part, _): &(u64, Grid)| part % work.shard.of == work.shard.index;
        let parts: Vec<_> = (0..).zip(solver::split(puzzle, PARTS_OF_A_COUNT)).filter(is_ours).collect();
        let bar = progress_bar(parts.len() as u64);
        let counts = parts.par_iter().with_max_len(1).map(|(_, part)| solver::count(part, u64::MAX));
        count = work.pool()?.install(|| counts.inspect(|_| bar.inc(1)).sum());
    } else if work.shard.index > 0 {
        count = 0;
    }
    writeln!(io::stdout(), "{count}")?;
    // One part of several cannot tell that the puzzle has no solution.
    Ok(Status::of_answers(count > 0 || work.shard.of > 1))
}

fn answer_several(jobs: Jobs, question: Question, work: Work, progress: &Progress) -> Outcome {
    let (jobs, turns) = (Mutex::new(jobs), Turns::new(work.threads(), progress));
    let worker = || {
        let mut grids = Vec::new();
        while let Some((number, job)) = jobs.lock().ok().and_then(|mut jobs| jobs.next(question)) {
            let mut page = turns.page(number);
            let outcome = job.map_err(Into::into).and_then(|job| question.answer_job(job, &mut grids, &mut page));
            if page.finish(outcome).is_break() {
                break;
            }
        }
    };
    if work.threads() == 1 {
        worker();
    } else {
        work.pool()?.broadcast(|_| worker());
    }
    turns.outcome()
}
