//! `count`: how many answers there are.

use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::{SearchRequest, Spread};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::puzzles;
use crate::cli::work::{SlowNotice, Work, progress_bar};
use crate::problem_kit::{FastCount, Setup};
use crate::queens::{Count, LARGEST};
use crate::search::Kinds;
use crate::words::refusal;

#[derive(Args)]
pub struct CountCommand {
    #[command(flatten)]
    search: SearchRequest,
    #[command(flatten)]
    spread: Spread,
}

impl CountCommand {
    pub fn run(self) -> Outcome {
        let Self { search, spread } = self;
        if search.is_sudoku() {
            return puzzles::count(&search, spread.work());
        }
        let setup = Setup { limit: search.question.wanted.limit, ..search.quickest_setup()? };
        if let (Some(FastCount::Queens { n }), None) = ((setup.spec.fast_count)(&setup.input), setup.limit) {
            // The counter refuses a board that is too large for it, and the machine would do no better.
            if !search.way.is_chosen() || n > LARGEST {
                return count_queens(n, spread.work());
            }
        }
        spread.refuse()?;
        let mut run = setup.start()?;
        let _silence = SlowNotice::of_search(&setup);
        run.advance(u64::MAX, Kinds::NONE);
        let found = if setup.spec.keeps_best { run.walk.counts.solutions.min(1) } else { run.walk.counts.solutions };
        writeln!(io::stdout(), "{found}")?;
        Ok(Status::of_answers(found > 0))
    }
}

/// Prints the number of solutions on a board of `n` from 1, or the shard's part of that number.
fn count_queens(n: usize, work: Work) -> Outcome {
    if n > LARGEST {
        return Err(refusal!("count-queens-too-large", n = n, largest = LARGEST).into());
    }
    let pool = work.pool()?;
    let count = Count::new(n, work.shard.index, work.shard.of);
    let bar = progress_bar(count.length());
    let found = pool.install(|| count.run(|done| bar.inc(done)));
    bar.finish_and_clear();
    writeln!(io::stdout(), "{found}")?;
    // One part of several cannot tell that the board has no solution.
    Ok(Status::of_answers(found > 0 || work.shard.of > 1))
}
