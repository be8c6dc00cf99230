//! Answering a query for one puzzle, or for each of a file.

use std::ffi::OsStr;
use std::io::{self, BufWriter, IsTerminal, Write};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::chunks::Workload;
use super::query::Query;
use super::turns::{Printout, in_order};
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::progress::{SlowNotice, counter, progress_bar};
use crate::cli::work::Work;
use crate::sudoku::{Grid, solver};
use crate::words::t;

const SHORT_COUNT: u64 = 1 << 16;
const SOLUTIONS_TO_A_TICK: u64 = 1 << 10;
/// What the solver counts between two moves of the bar.
const STRETCH_OF_A_COUNT: u64 = 1 << 19;
const PARTS_OF_A_COUNT: usize = 1 << 12;

pub fn answer(argument: &OsStr, query: Query, work: Work) -> Outcome {
    match Workload::open(argument, work.shard, query.print.is_none() || query.wants_first())? {
        Workload::One(entry) => {
            let puzzle = entry.grid?;
            puzzle.check()?;
            match query {
                Query { print: None, limit: u64::MAX, variant: None, .. } => count_one(&puzzle, work),
                _ if work.shard.index > 0 => Ok(Status::Done),
                Query { print: None, limit, variant: None, .. } => count_up_to(&puzzle, limit),
                _ => answer_one(&puzzle, query),
            }
        }
        Workload::Several(chunks) => {
            let answerer = || {
                let mut grids = Vec::new();
                move |chunk, printout: &mut Printout| query.answer_chunk(chunk, &mut grids, printout)
            };
            in_order(argument, *chunks, work, |puzzle| query.is_quick(puzzle), answerer)
        }
    }
}

fn answer_one(puzzle: &Grid, query: Query) -> Outcome {
    let stdout = io::stdout().lock();
    let mut out = BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { 1 << 14 }, stdout);
    // Solutions that go to a terminal are progress enough.
    let is_unseen = query.print.is_none() || !io::stdout().is_terminal();
    let mut bar = None;
    let mut notice = Some(SlowNotice::of_any_search());
    let found = query.answer(puzzle, b'\n', &mut out, &mut |count| {
        notice = None;
        if is_unseen && count.is_multiple_of(SOLUTIONS_TO_A_TICK) {
            bar.get_or_insert_with(|| counter(t!("waiting-solutions"))).set_position(count);
        }
    })?;
    drop((notice, bar));
    out.flush()?;
    if query.wants_first() && found && solver::count(puzzle, 2) == 2 {
        report(t!("puzzles-more-solutions"));
    }
    Ok(Status::of_answers(found))
}

fn count_up_to(puzzle: &Grid, limit: u64) -> Outcome {
    let bar = progress_bar(limit);
    let _notice = SlowNotice::above(&bar, || t!("waiting-search"));
    let count = count_in_stretches(puzzle, limit, if bar.is_hidden() { limit } else { STRETCH_OF_A_COUNT }, &bar);
    drop(bar);
    writeln!(io::stdout(), "{count}")?;
    Ok(Status::of_answers(count > 0))
}

/// A puzzle with more solutions than a stretch is split, until each of its parts is counted in a moment.
fn count_in_stretches(puzzle: &Grid, limit: u64, stretch: u64, bar: &ProgressBar) -> u64 {
    let mut open = vec![puzzle.clone()];
    let mut count = 0;
    while let Some(part) = open.pop().filter(|_| count < limit) {
        match solver::count(&part, stretch.min(limit - count)) {
            found if found == stretch && found < limit - count => open.extend(solver::split(&part, 64)),
            found => count += found,
        }
        if !open.is_empty() {
            bar.set_position(count);
        }
    }
    count
}

/// A count with no limit may be long, so the cores and the shards share it.
fn count_one(puzzle: &Grid, work: Work) -> Outcome {
    let mut count = solver::count(puzzle, SHORT_COUNT);
    if count == SHORT_COUNT {
        let is_ours = |&(part, _): &(u64, Grid)| part % work.shard.of == work.shard.index;
        let parts: Vec<_> = (0..).zip(solver::split(puzzle, PARTS_OF_A_COUNT)).filter(is_ours).collect();
        let bar = progress_bar(parts.len() as u64);
        let _notice = SlowNotice::above(&bar, || t!("waiting-count"));
        let counts = parts.par_iter().with_max_len(1).map(|(_, part)| solver::count(part, u64::MAX));
        count = work.pool(parts.len() as u64)?.install(|| counts.inspect(|_| bar.inc(1)).sum());
    } else if work.shard.index > 0 {
        count = 0;
    }
    writeln!(io::stdout(), "{count}")?;
    // One part of several cannot tell that the puzzle has no solution.
    Ok(Status::of_answers(count > 0 || work.shard.of > 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_in_stretches_is_exact() {
        let empty = Grid::from_line(&".".repeat(16)).unwrap();
        for stretch in [2, 5, 288, 1000] {
            let counts =
                [100, 288, 289].map(|limit| count_in_stretches(&empty, limit, stretch, &ProgressBar::hidden()));
            assert_eq!(counts, [100, 288, 288], "{stretch}");
        }
    }
}
