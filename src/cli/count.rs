//! `count`: how many answers there are.

use std::io::{self, Write};

use super::arguments::{Search, Spread};
use super::count_queens;
use super::outcome::{Outcome, Status};
use crate::lesson::{Setup, Value};
use crate::queens::LARGEST;
use crate::search::Kinds;

pub fn run(search: &Search, spread: &Spread) -> Outcome {
    let setup = Setup { limit: search.question.wanted.limit, ..search.setup()? };
    if let ("queens", &[Value::Number(n)], None) = (setup.spec.name, &setup.input.0[..], setup.limit) {
        // The counter refuses a board that is too large for it, and the machine would do no better.
        if !search.way.is_chosen() || n as usize > LARGEST {
            return count_queens::run(n as usize, spread.work());
        }
    }
    spread.refuse()?;
    let mut run = setup.start()?;
    run.advance(u64::MAX, Kinds::NONE);
    let found = run.walk.counts.solutions;
    writeln!(io::stdout(), "{found}")?;
    Ok(Status::of_answers(found > 0))
}
