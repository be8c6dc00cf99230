//! From a file to its process. The tests of what is then made of the log are in `replay`.

mod compiled;
mod entries;
mod mangled;

use std::path::Path;

use super::{EntryPoint, Prepared, Program, Source, Submission};
use crate::problems::CATALOG;
use crate::words::Refusal;

fn source(name: &str, text: &str) -> Source {
    Source::new(Path::new(name), text).unwrap()
}

fn entry(name: &str, text: &str) -> Result<EntryPoint, Refusal> {
    Submission::of_file(name.into(), CATALOG).entry(&source(name, text))
}

fn prepare(name: &str, text: &str, arguments: &[&str]) -> Result<Prepared, Refusal> {
    let (source, entry) = (source(name, text), entry(name, text)?);
    let (program, arguments) = (Program::build(&source, &entry, &|| false)?, entry.arguments(arguments)?);
    Ok(Prepared { submission: Submission::of_file(name.into(), CATALOG), source, entry, program, arguments })
}
