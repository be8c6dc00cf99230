//! `count queens` by the fast counter.

use std::io::{self, Write};

use super::outcome::{Outcome, Status};
use super::work::{Work, progress_bar};
use crate::queens::{Count, LARGEST};
use crate::words::refusal;

/// Prints the number of solutions on a board of `n` from 1, or the shard's part of that number.
pub fn run(n: usize, work: Work) -> Outcome {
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
