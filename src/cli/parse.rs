//! Reading the command line.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Command, CommandFactory, FromArgMatches};

use super::arguments::{language, mistakes, separate, target};
use super::commands::CommandLine;
use super::help;
use super::outcome::{Outcome, Status};
use crate::values::without_escapes;

/// Runs the command that the words name. The first word is the program's name.
pub fn parse_and_run(words: Vec<OsString>) -> Outcome {
    let words = language::choose(without_escapes(words))?;
    let program = CommandLine::command();
    let line = separate::arguments_last(&program, &words);
    let parsed = program.try_get_matches_from(line).and_then(|mut found| CommandLine::from_arg_matches_mut(&mut found));
    match parsed {
        Ok(command_line) => command_line.run(),
        Err(stop) => stopped(&stop, CommandLine::command(), &words),
    }
}

/// clap stops at a mistake, and also when it is asked for help or the version.
fn stopped(stop: &clap::Error, program: Command, words: &[OsString]) -> Outcome {
    let words: Vec<&str> = words.iter().skip(1).filter_map(|word| word.to_str()).collect();
    match stop.kind() {
        ErrorKind::DisplayHelp => help::print(program, &words),
        ErrorKind::DisplayVersion => {
            stop.print()?;
            Ok(Status::Done)
        }
        _ => {
            // After a misspelt command all its options are unknown, and the command is the mistake to name.
            let commands = help::command_names(&program);
            if let Some(first) = words.first()
                && !first.starts_with('-')
                && !commands.contains(first)
            {
                target::meaning_of(first, &commands)?;
            }
            Err(mistakes::explain(stop).into())
        }
    }
}
