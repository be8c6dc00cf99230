//! Answering a query for one puzzle, or for each of a file.

use std::ffi::OsStr;
use std::io::{self, BufWriter, IsTerminal, Write};

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::chunks::Workload;
use super::in_order::answer_all;
use super::printout::Printout;
use super::query::Query;
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::progress::{SlowNotice, counter, progress_bar};
use crate::cli::work::Work;
use crate::sudoku::{Grid, Size, solver};
use crate::words::t;

/// A puzzle with fewer solutions is counted on one thread.
const SHORT_COUNT: u64 = 1 << 16;
/// A 9×9 grid is counted a digit at a time, which gains most when it is not split.
const SHORT_COUNT_OF_9X9: u64 = 1 << 20;
/// Small, so that a slow search soon shows what it has.
const SOLUTIONS_BUFFER: usize = 1 << 14;
const SOLUTIONS_PER_TICK: u64 = 1 << 10;
/// What the solver counts between two moves of the bar, and into how many parts a longer count is split.
const STRETCH_OF_A_COUNT: u64 = 1 << 19;
const PARTS_OF_A_STRETCH: usize = 64;
/// Among which the cores and the shards share a count that has no limit.
const PARTS_OF_A_COUNT: usize = 1 << 12;
/// A 9×9 grid with this many givens is counted in seconds, and so many parts would only slow that down.
const GIVENS_OF_A_QUICK_COUNT: usize = 16;
const PARTS_FOR_A_THREAD: usize = 32;

pub fn answer(argument: &OsStr, query: Query, work: Work) -> Outcome {
    let prints_alike = query.print.is_none() || query.wants_first();
    match Workload::open(argument, work.shard, prints_alike)? {
        Workload::One(puzzle) => match query {
            Query { print: None, limit: u64::MAX, variant: None, .. } => count_all(&puzzle, work),
            // Only a count with no limit can be shared, so any other answer is the first shard's.
            _ if work.shard.index > 0 => Ok(Status::Done),
            Query { print: None, limit, variant: None, .. } => count_up_to(&puzzle, limit),
            _ => answer_one(&puzzle, query),
        },
        Workload::Several(chunks) => {
            let new_answerer = || {
                let mut grids = Vec::new();
                move |chunk, printout: &mut Printout| query.answer_chunk(chunk, &mut grids, printout)
            };
            answer_all(argument, *chunks, work, |puzzle| query.is_quick(puzzle), new_answerer)
        }
    }
}

fn answer_one(puzzle: &Grid, query: Query) -> Outcome {
    let stdout = io::stdout().lock();
    let mut out = BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { SOLUTIONS_BUFFER }, stdout);
    // Solutions that go to a terminal are progress enough.
    let is_unseen = query.print.is_none() || !io::stdout().is_terminal();
    let mut bar = None;
    let mut notice = Some(SlowNotice::of_any_search());
    let found = query.answer(puzzle, b'\n', &mut out, &mut |count| {
        notice = None;
        if is_unseen && count.is_multiple_of(SOLUTIONS_PER_TICK) {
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
    while count < limit
        && let Some(part) = open.pop()
    {
        let wanted = limit - count;
        let found = solver::count(&part, stretch.min(wanted));
        if found == stretch && found < wanted {
            open.extend(solver::split(&part, PARTS_OF_A_STRETCH));
        } else {
            count += found;
        }
        if !open.is_empty() {
            bar.set_position(count);
        }
    }
    count
}

/// A count with no limit may be long, so the cores and the shards share it.
fn count_all(puzzle: &Grid, work: Work) -> Outcome {
    let is_whole_9x9 = puzzle.size() == Size::NINE && work.shard.of == 1;
    let is_quick = is_whole_9x9 && puzzle.givens() >= GIVENS_OF_A_QUICK_COUNT;
    let most_in_one_piece = if is_whole_9x9 { SHORT_COUNT_OF_9X9 } else { SHORT_COUNT };
    let mut count = solver::count(puzzle, most_in_one_piece);
    if count == most_in_one_piece {
        let wanted = if is_quick { PARTS_OF_A_COUNT.min(PARTS_FOR_A_THREAD * work.threads) } else { PARTS_OF_A_COUNT };
        let is_ours = |&(part, _): &(u64, Grid)| part % work.shard.of == work.shard.index;
        let parts: Vec<_> = (0..).zip(solver::split(puzzle, wanted)).filter(is_ours).collect();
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
