//! The command line: what is typed, the commands that it names, and their help.
//!
//! `parse` reads the line, with the groups in `arguments`, and runs one of the `commands`, which ends in an `outcome`.
//! `app` opens a screen, `puzzles` works through sudoku files, and `own_code` runs a user's file. Most of the rest
//! print: answers, steps, tables, totals and progress.

mod answer_printer;
mod app;
mod arguments;
mod commands;
mod help;
mod limits;
mod outcome;
mod own_code;
mod own_step;
mod parse;
mod plain_run;
mod program_output;
mod progress;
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
    match parse::parse_and_run(words) {
        Ok(status) => return status,
        Err(CommandFailure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
        Err(CommandFailure::Output(error)) => report(t!("cli-cannot-write", cause = error.to_string())),
        Err(CommandFailure::Refused(refusal)) => report(refusal),
    }
    Status::BadInput
}
