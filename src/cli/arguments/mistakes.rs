//! clap's errors, as one line in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use crate::words::{Refusal, excerpt, refusal};

pub fn explain(error: &clap::Error) -> Refusal {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let option = name_of(&argument);
    let value = excerpt(&part(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::UnknownArgument => unknown(&argument, &part(ContextKind::SuggestedArg)),
        ErrorKind::InvalidValue if value.is_empty() => refusal!("cli-no-value", option = option),
        ErrorKind::InvalidValue => {
            refusal!("cli-not-one-of", option = option, text = value, known = part(ContextKind::ValidValue))
        }
        ErrorKind::ValueValidation => match error.source().and_then(|cause| cause.downcast_ref::<Refusal>()) {
            Some(cause) if cause.0.starts_with(option) => cause.clone(),
            Some(cause) => refusal!("cli-in-option", option = option, cause = &cause.0),
            None => refusal!("cli-bad-value", option = option, text = value),
        },
        ErrorKind::TooManyValues => refusal!("cli-takes-no-value", option = option),
        ErrorKind::MissingRequiredArgument => refusal!("cli-missing", argument = option),
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == argument => refusal!("cli-twice", option = option),
            other => refusal!("cli-conflict", option = option, other = name_of(&other)),
        },
        ErrorKind::InvalidUtf8 => refusal!("cli-not-utf8"),
        _ => refusal!("cli-not-understood"),
    }
}

/// clap writes an option with its value, as in `--limit <N>`, and an argument in brackets.
fn name_of(written: &str) -> &str {
    written.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', ','])
}

/// `meant` is the option that is nearest in spelling, or empty.
fn unknown(argument: &str, meant: &str) -> Refusal {
    let is_short_option = argument.starts_with('-') && !argument.starts_with("--");
    if is_short_option && !argument.contains(char::is_numeric) {
        refusal!("cli-hyphen", argument = excerpt(argument))
    } else if meant.is_empty() {
        refusal!("cli-unexpected", argument = excerpt(argument))
    } else {
        refusal!("cli-option-misspelt", argument = excerpt(argument), meant = meant)
    }
}
