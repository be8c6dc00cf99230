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
use turns::Turns;

use super::outcome::{Outcome, Status, report};
use super::work::Work;
use crate::sudoku::{Grid, solver};
use crate::words::t;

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
        Input::One(entry) => answer_one(&entry.grid?, question),
        Input::Several(jobs) => {
            let progress = Progress::start(argument, jobs.length());
            answer_several(jobs, question, work, &progress)
        }
    }
}

fn answer_one(puzzle: &Grid, question: Question) -> Outcome {
    puzzle.check()?;
    let stdout = io::stdout().lock();
    let mut out = BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { 1 << 14 }, stdout);
    let found = question.answer(puzzle, b'\n', &mut out)?;
    out.flush()?;
    if question.wants_first() && found && solver::count(puzzle, 2) == 2 {
        report(t!("puzzles-more-solutions"));
    }
    Ok(Status::of_answers(found))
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
