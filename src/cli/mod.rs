//! The commands.

mod arguments;
mod compare;
mod completions;
mod convert;
mod count;
mod count_queens;
mod export;
mod generate;
mod help;
mod list;
mod man;
mod mistakes;
mod negatives;
mod outcome;
mod parse;
mod puzzles;
mod request;
mod solve;
mod source;
mod table;
mod trace;
mod watch;
mod work;

use std::ffi::OsString;
use std::io::ErrorKind;

use arguments::{Arguments, Command, Way};
use outcome::{Failure, Outcome, Status, report};

use crate::words::t;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// Does what the command line asks. Its first word is the program's name.
pub fn run(words: Vec<OsString>) -> Status {
    match parse::parse(words, dispatch) {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
        Err(Failure::Output(error)) => report(t!("cli-cannot-write", cause = error.to_string())),
        Err(Failure::Refused(refusal)) => report(refusal),
    }
    Status::BadInput
}

fn dispatch(arguments: Arguments) -> Outcome {
    match arguments.command {
        Command::Solve { search, format, spread } => solve::run(&search, format, &spread),
        Command::Count { search, spread } => count::run(&search, &spread),
        Command::Trace { search, summary } => trace::run(&search.setup()?, summary),
        Command::Compare { question, format } => compare::run(&question.setup(&Way::default())?, format),
        Command::Convert { puzzle, format } => convert::run(&puzzle, format),
        Command::Generate { size, difficulty, seed, count, format } => {
            generate::run(size, difficulty, seed, count, format)
        }
        Command::List => list::run(),
        Command::Completions { shell } => completions::run(shell),
        Command::Man => man::run(),
        Command::Help { topic } => help::explain(topic.as_deref()),
    }
}
