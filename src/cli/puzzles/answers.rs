//! Answering a query for one puzzle, or for each of a file.

use std::ffi::OsStr;
use std::io::{self, BufWriter, IsTerminal, Write};

use rayon::prelude::*;

use super::chunks::Workload;
use super::query::Query;
use super::turns::{Printout, in_order};
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::work::{Work, progress_bar};
use crate::sudoku::{Grid, solver};
use crate::words::t;

const SHORT_COUNT: u64 = 1 << 16;
const PARTS_OF_A_COUNT: usize = 1 << 12;

pub fn answer(argument: &OsStr, query: Query, work: Work) -> Outcome {
    match Workload::open(argument, work.shard)? {
        Workload::One(entry) => {
            let puzzle = entry.grid?;
            puzzle.check()?;
            match query {
                Query { print: None, limit: u64::MAX, watched: None, .. } => count_one(&puzzle, work),
                _ if work.shard.index == 0 => answer_one(&puzzle, query),
                _ => Ok(Status::Done),
            }
        }
        Workload::Several(chunks) => {
            let answerer = || {
                let mut grids = Vec::new();
                move |chunk, printout: &mut Printout| query.answer_chunk(chunk, &mut grids, printout)
            };
            in_order(argument, chunks, work, |puzzle| query.is_quick(puzzle), answerer)
        }
    }
}

fn answer_one(puzzle: &Grid, query: Query) -> Outcome {
    let stdout = io::stdout().lock();
    let mut out = BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { 1 << 14 }, stdout);
    let found = query.answer(puzzle, b'\n', &mut out)?;
    out.flush()?;
    if query.wants_first() && found && solver::count(puzzle, 2) == 2 {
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
