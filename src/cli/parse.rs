//! Reading the command line: the few things that must happen before and after clap.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::arguments::{language, meant, mistakes, negatives, unused};
use super::commands::CommandLine;
use super::help;
use super::outcome::{Outcome, Status};

/// Hands the arguments to `act`, unless they ask for help or the version. The first word is the program's name.
pub fn parse(mut words: Vec<OsString>, act: impl FnOnce(CommandLine) -> Outcome) -> Outcome {
    language::choose(&mut words)?;
    let command = CommandLine::command();
    let words = meant::words(&command, words);
    let guarded = negatives::guard(&command, &words);
    let mut matches = match command.try_get_matches_from(guarded) {
        Ok(matches) => matches,
        Err(stop) => return stopped(&stop, &words),
    };
    unused::check(&matches)?;
    act(CommandLine::from_arg_matches_mut(&mut matches).map_err(|error| mistakes::explain(&error))?)
}

/// clap stops at a mistake, and also when it is asked for help or the version.
fn stopped(stop: &clap::Error, words: &[OsString]) -> Outcome {
    let words: Vec<&str> = words.iter().skip(1).filter_map(|word| word.to_str()).collect();
    let program = CommandLine::command();
    match stop.kind() {
        ErrorKind::DisplayHelp => help::print(program, &words),
        ErrorKind::DisplayVersion => Ok(stop.print().map(|()| Status::Done)?),
        _ => {
            // After a misspelt command all its options are unknown, and the command is the mistake to name.
            if let Some(first) =
                words.first().filter(|first| !first.starts_with('-') && program.find_subcommand(first).is_none())
            {
                help::problem::find(&program, first)?;
            }
            Err(mistakes::explain(stop).into())
        }
    }
}
