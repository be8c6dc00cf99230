//! The command line: what is typed, the commands that it names, and their help.

mod app;
mod arguments;
mod commands;
mod help;
mod outcome;
mod own_code;
mod parse;
mod puzzles;
mod table;
mod totals;
mod work;

use std::ffi::OsString;
use std::io::ErrorKind;

use outcome::{CommandFailure, Status, report};

use crate::words::t;

/// Does what the command line asks. Its first word is the program's name.
pub fn run(words: Vec<OsString>) -> Status {
    match parse::parse(words, commands::CommandLine::run) {
        Ok(status) => return status,
        Err(CommandFailure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
        Err(CommandFailure::Output(error)) => report(t!("cli-cannot-write", cause = error.to_string())),
        Err(CommandFailure::Refused(refusal)) => report(refusal),
    }
    Status::BadInput
}
