//! `count`: how many answers there are.

use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::{OwnCodeOptions, ProblemTarget, SearchOptions, Spread, Target, TargetWords};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::{SlowNotice, progress_bar};
use crate::cli::puzzles;
use crate::cli::work::Work;
use crate::problem_kit::{FastCount, Setup};
use crate::queens::{Count, LARGEST};
use crate::search::Kinds;
use crate::words::refusal;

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
            Target::Problem(problem) => count_problem(&problem, &self.spread),
            Target::Puzzle(puzzle) => puzzles::count(&puzzle, self.spread.work()),
            Target::File(_) => Err(refusal!("cli-takes-no-source").into()),
        }
    }
}

fn count_problem(problem: &ProblemTarget, spread: &Spread) -> Outcome {
    let setup = Setup { limit: problem.wanted.limit, ..problem.quickest_setup()? };
    if setup.limit.is_none()
        && let Some(FastCount::Queens { n }) = (setup.spec.fast_count)(&setup.input)
    {
        // No strategy would finish a board that is too large for the counter.
        if n > LARGEST {
            return Err(refusal!("count-queens-too-large", n = n, largest = LARGEST).into());
        }
        if problem.variant.is_none() {
            return count_queens(n, spread.work());
        }
    }
    if let Some(option) = spread.first_given() {
        return Err(refusal!("cli-not-spread", option = option).into());
    }
    let mut run = setup.start()?;
    let _notice = SlowNotice::of_search(&setup);
    run.advance(u64::MAX, Kinds::NONE);
    let solutions = run.walk.counts.solutions;
    let found = if setup.spec.keeps_best { solutions.min(1) } else { solutions };
    writeln!(io::stdout(), "{found}")?;
    Ok(Status::of_answers(found > 0))
}

/// Prints the number of solutions on a board of `n`, or the shard's part of that number.
fn count_queens(n: usize, work: Work) -> Outcome {
    let count = Count::new(n, work.shard.index, work.shard.of);
    let pool = work.pool(count.length() / LENGTH_WORTH_A_THREAD)?;
    let bar = progress_bar(count.length());
    let found = pool.install(|| count.run(|done| bar.inc(done)));
    bar.finish_and_clear();
    writeln!(io::stdout(), "{found}")?;
    // One part of several cannot tell that the board has no solution.
    Ok(Status::of_answers(found > 0 || work.shard.of > 1))
}
