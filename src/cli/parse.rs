//! Reading the command line: the few things that must happen before and after clap.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use super::outcome::{Failure, Outcome, Status};
use super::{help, mistakes, negatives};
use crate::words::{Language, Refusal, excerpt, refusal};

/// Hands the arguments to `act`, unless they ask for help or the version. The first word is the program's name.
pub fn parse(mut words: Vec<OsString>, act: impl FnOnce(Arguments) -> Outcome) -> Outcome {
    let asked = take_language(&mut words);
    asked.as_deref().and_then(language).unwrap_or_else(Language::of_locale).choose();
    if let Some(tag) = asked.filter(|tag| language(tag).is_none()) {
        return Err(unknown_language(&tag).into());
    }
    let command = Arguments::command();
    let guarded = negatives::guard(&command, &words);
    match command.try_get_matches_from(guarded).and_then(|mut found| Arguments::from_arg_matches_mut(&mut found)) {
        Ok(arguments) => act(arguments),
        Err(error) if error.kind() == ErrorKind::DisplayHelp => {
            help::run(&words.iter().skip(1).filter_map(|word| word.to_str()).collect::<Vec<_>>())
        }
        Err(error) if error.use_stderr() => Err(mistakes::explain(&error).into()),
        Err(version) => version.print().map(|()| Status::Done).map_err(Failure::from),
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
