//! Reading the command line: the few things that must happen before and after clap.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::arguments::CommandLine;
use super::outcome::{Outcome, Status};
use super::{help, mistakes, negatives, unused};
use crate::words::{Language, Refusal, excerpt, refusal};

/// Hands the arguments to `act`, unless they ask for help or the version. The first word is the program's name.
pub fn parse(mut words: Vec<OsString>, act: impl FnOnce(CommandLine) -> Outcome) -> Outcome {
    let asked = take_language(&mut words);
    asked.as_deref().and_then(language).unwrap_or_else(Language::of_locale).choose();
    if let Some(tag) = asked.filter(|tag| language(tag).is_none()) {
        return Err(unknown_language(&tag).into());
    }
    let command = CommandLine::command();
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
    match stop.kind() {
        ErrorKind::DisplayHelp => help::run(&words),
        ErrorKind::DisplayVersion => Ok(stop.print().map(|()| Status::Done)?),
        _ => {
            // After a misspelt command all its options are unknown, and the command is the mistake to name.
            if let Some(first) = words.first().filter(|first| !first.starts_with('-') && !help::is_command(first)) {
                help::find_problem(first)?;
            }
            Err(mistakes::explain(stop).into())
        }
    }
}

/// `--lang` may stand anywhere, and must be known before anything is said about the rest. The last one holds.
fn take_language(words: &mut Vec<OsString>) -> Option<String> {
    let (mut asked, mut index) = (None, 1);
    while let Some(word) = words.get(index).filter(|&word| word != "--") {
        match word.to_string_lossy().strip_prefix("--lang") {
            Some("") => {
                let tag = words.drain(index..words.len().min(index + 2)).nth(1);
                asked = Some(tag.unwrap_or_default().to_string_lossy().into_owned());
            }
            Some(rest) if rest.starts_with('=') => {
                asked = Some(rest[1..].into());
                words.remove(index);
            }
            _ => index += 1,
        }
    }
    asked
}

/// `zh_CN` and `zh` are as good as `zh-CN`.
fn language(tag: &str) -> Option<Language> {
    let tag = tag.replace('_', "-").to_lowercase();
    Language::ALL.into_iter().find(|language| {
        let known = language.tag().to_lowercase();
        known == tag || known.split('-').next() == Some(&tag)
    })
}

fn unknown_language(tag: &str) -> Refusal {
    let known = Language::ALL.map(Language::tag).join(", ");
    match tag {
        "" => refusal!("cli-no-value", option = "--lang"),
        _ => refusal!("cli-not-one-of", option = "--lang", text = excerpt(tag), known = known),
    }
}
