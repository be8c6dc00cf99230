//! clap's errors, as one line in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use super::negatives;
use crate::words::{Refusal, excerpt, refusal};

pub fn explain(error: &clap::Error) -> Refusal {
    let part = |kind| error.get(kind).map(|part| negatives::unguard_text(&part.to_string())).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = excerpt(&part(ContextKind::InvalidValue));
    // clap writes an option with its value's name, as in `--limit <N>`.
    let option = argument.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', ',']);
    match error.kind() {
        ErrorKind::UnknownArgument => match part(ContextKind::SuggestedArg) {
            _ if argument.starts_with('-') && !argument.starts_with("--") && !argument.contains(char::is_numeric) => {
                refusal!("cli-hyphen", argument = excerpt(&argument))
            }
            meant if meant.is_empty() => refusal!("cli-unexpected", argument = excerpt(&argument)),
            meant => refusal!("cli-option-misspelt", argument = excerpt(&argument), meant = meant),
        },
        ErrorKind::InvalidSubcommand => {
            refusal!("cli-unexpected", argument = excerpt(&part(ContextKind::InvalidSubcommand)))
        }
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
            prior if prior == argument => refusal!("cli-twice", option = option),
            prior => refusal!("cli-conflict", option = option, other = prior.split(' ').next().unwrap_or_default()),
        },
        ErrorKind::InvalidUtf8 => refusal!("cli-not-utf8"),
        _ => refusal!("cli-not-understood"),
    }
}
