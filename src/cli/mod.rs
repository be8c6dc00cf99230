//! The commands.

mod arguments;
mod convert;
mod count;
mod count_queens;
mod generate;
mod mistakes;
mod outcome;
mod parse;
mod puzzles;
mod request;
mod solve;
mod source;
mod trace;
mod work;

use std::ffi::OsString;
use std::io::ErrorKind;

use arguments::{Arguments, Command};
use outcome::{Failure, Outcome, Status, report};

use crate::words::t;

/// Does what the command line asks. Its first word is the program's name.
pub fn run(words: Vec<OsString>) -> Status {
    match parse::parse(words).and_then(|arguments| arguments.map_or(Ok(Status::Done), dispatch)) {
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
        Command::Convert { puzzle, format } => convert::run(&puzzle, format),
    }
}
