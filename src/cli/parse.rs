//! Reading the command line: the few things that must happen before and after clap.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use super::mistakes;
use super::outcome::Failure;

/// `None` if help or the version was asked for, and has been printed.
pub fn parse(words: Vec<OsString>) -> Result<Option<Arguments>, Failure> {
    match Arguments::command().try_get_matches_from(words).and_then(|mut it| Arguments::from_arg_matches_mut(&mut it)) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(mistakes::explain(&error).into()),
        Err(text) => Ok(text.print().map(|()| None)?),
    }
}
