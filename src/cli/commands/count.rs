//! `count`: how many answers there are.

use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::{OwnCodeOptions, ProblemTarget, SearchOptions, Spread, Target, TargetWords};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::{SlowNotice, progress_bar};
use crate::cli::puzzles;
use crate::cli::work::{Shard, Work};
use crate::problem_kit::{FastCount, Setup};
use crate::queens::{self, LARGEST};
use crate::words::{Refusal, refusal};

/// A shorter part of a count of queens would be done before its thread had started.
const LENGTH_WORTH_A_THREAD: u64 = 64;

#[derive(Args)]
pub struct CountCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    spread: Spread,
}

impl CountCommand {
    pub fn run(self) -> Outcome {
        match self.target.resolve(self.search, OwnCodeOptions::default())? {
            Target::Problem(problem) => count_problem(&problem, self.spread.work()),
            Target::Puzzle(puzzle) => puzzles::count(&puzzle, self.spread.work()),
            Target::File(_) => Err(refusal!("cli-takes-no-source").into()),
        }
    }
}

fn count_problem(problem: &ProblemTarget, work: Work) -> Outcome {
    let setup = Setup { limit: problem.wanted.limit, ..problem.quickest_setup()? };
    let fast_count = if setup.limit.is_none() { (setup.spec.fast_count)(&setup.input) } else { None };
    let found = match fast_count {
        // No strategy would finish a board that is too large for the counter.
        Some(FastCount::Queens { n, .. }) if n > LARGEST => {
            return Err(refusal!("count-queens-too-large", n = n, largest = LARGEST).into());
        }
        Some(FastCount::Queens { n, distinct: false }) if problem.variant.is_none() => count_queens(n, work)?,
        _ if work.shard != Shard::WHOLE => return Err(refusal!("count-not-sharded").into()),
        Some(FastCount::Queens { n, distinct: true }) if problem.variant.is_none() => {
            queens::distinct(n, count_queens(n, work)?)
        }
        _ => {
            let _notice = SlowNotice::of_search(&setup);
            if problem.variant.is_some() { setup.count(work.threads)? } else { setup.count_soonest(work.threads)? }
        }
    };
    writeln!(io::stdout(), "{found}")?;
    // One part of several cannot tell that there is no answer.
    Ok(Status::of_answers(found > 0 || work.shard.of > 1))
}

/// The number of solutions on a board of `n`, or the shard's part of that number.
fn count_queens(n: usize, work: Work) -> Result<u64, Refusal> {
    let count = queens::Count::new(n, work.shard.index, work.shard.of);
    let pool = work.pool(count.length() / LENGTH_WORTH_A_THREAD)?;
    let bar = progress_bar(count.length());
    let found = pool.install(|| count.run(|done| bar.inc(done)));
    bar.finish_and_clear();
    Ok(found)
}
