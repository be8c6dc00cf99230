//! Command lines that leave out what goes without saying, or say it needlessly.

use std::ffi::OsString;
use std::path::Path;

use clap::{ArgMatches, Command};

use super::{negatives, source};
use crate::problems::{self, SUDOKU};
use crate::syntax::Syntax;

/// The words as they are plainly meant. A line that has a meaning as it stands is never changed.
pub fn words(command: &Command, mut words: Vec<OsString>) -> Vec<OsString> {
    let parse = |words: &[OsString]| command.clone().try_get_matches_from(negatives::guard(command, words)).ok();
    let mut matches = parse(&words);
    if matches.is_none() {
        // `generate sudoku`, and `convert` or `solve` at the end of a pipe.
        let without_sudoku: Vec<OsString> = words.iter().filter(|&word| word != SUDOKU.name).cloned().collect();
        let with_input = [&without_sudoku[..], &["-".into()]].concat();
        if parse(&without_sudoku).is_some() && words.get(2).is_some_and(|word| word == SUDOKU.name) {
            return without_sudoku;
        }
        matches = parse(&with_input).filter(|matches| has_input_last(matches) && source::is_piped());
        if matches.is_some() {
            words = with_input;
        }
    }
    // `solve p.txt`, and `p.txt` alone.
    let problem = matches.as_ref().and_then(problem).filter(|word| is_puzzle(command, word));
    if let Some(place) = problem.and_then(|problem| words.iter().skip(1).position(|word| *word == *problem)) {
        words.insert(place + 1, SUDOKU.name.into());
    }
    words
}

fn of_command(matches: &ArgMatches) -> &ArgMatches {
    matches.subcommand().map_or(matches, |(_, matches)| matches)
}

fn problem(matches: &ArgMatches) -> Option<String> {
    of_command(matches).try_get_one::<String>("problem").ok()?.map(|word| negatives::unguard_text(word))
}

/// Whether the added `-` became the puzzle, and not the value of an option that lacked one.
fn has_input_last(matches: &ArgMatches) -> bool {
    let is_dash =
        |id| of_command(matches).try_get_raw(id).ok().flatten().is_some_and(|mut words| words.all(|it| it == "-"));
    is_dash("problem") || is_dash("puzzle")
}

/// A problem, a command and a user's code all come first.
fn is_puzzle(command: &Command, word: &str) -> bool {
    let is_taken = problems::find(word, &[]).is_ok() || command.find_subcommand(word).is_some();
    !is_taken && Syntax::of_path(Path::new(word)).is_none() && source::could_be_puzzle(word)
}
