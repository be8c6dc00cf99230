//! Letting `-1,2` through as an argument. clap's own setting for that would also swallow the options after it.

use std::ffi::OsString;

use clap::Command;

/// Put before such an argument while clap reads the line. No real argument can hold it.
const GUARD: char = '\0';

/// A word that begins with a minus and a digit is a value, and so is a puzzle whose empty cells are dashes.
pub fn guard(command: &Command, words: &[OsString]) -> Vec<OsString> {
    let is_negative = |word: &&str| {
        word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_numeric) || word.starts_with("---")
    };
    let wants_value = |word: &OsString| {
        let options = command.get_subcommands().chain([command]).flat_map(Command::get_arguments);
        let Some(word) = word.to_str() else { return false };
        options.filter(|option| option.get_action().takes_values()).any(|option| {
            let names =
                [option.get_long().map(|long| format!("--{long}")), option.get_short().map(|s| format!("-{s}"))];
            names.iter().flatten().any(|name| name == word)
        })
    };
    let mut guarded: Vec<OsString> = Vec::with_capacity(words.len());
    for word in words {
        match (word.to_str().filter(is_negative), guarded.last_mut()) {
            (Some(value), Some(option)) if wants_value(option) => option.push(format!("={value}")),
            (Some(value), Some(_)) => guarded.push(format!("{GUARD}{value}").into()),
            _ => guarded.push(word.clone()),
        }
    }
    guarded
}

/// An argument as it was typed.
pub fn unguard(word: OsString) -> OsString {
    word.to_str().and_then(|text| text.strip_prefix(GUARD)).map(OsString::from).unwrap_or(word)
}

/// Text of clap's that may quote a guarded argument.
pub fn unguard_text(text: &str) -> String {
    text.replace(GUARD, "")
}
