//! From a file to its process. The tests of what is then made of the log are in `replay`.

mod compiled;
mod entries;
mod mangled;

use std::path::Path;

use super::{EntryPoint, Prepared, Program, Submission};
use crate::job::Cancel;
use crate::languages::Source;
use crate::words::Refusal;

fn source(name: &str, text: &str) -> Source {
    Source::new(Path::new(name), text).unwrap()
}

fn entry(name: &str, text: &str) -> Result<EntryPoint, Refusal> {
    Submission::of_file(name.into(), crate::problems::known()).entry(&source(name, text))
}

fn prepare(name: &str, text: &str, arguments: &[&str]) -> Result<Prepared, Refusal> {
    let source = source(name, text);
    let entry = entry(name, text)?;
    let program = Program::build(&source, &entry, &Cancel::never())?;
    let arguments = entry.arguments(arguments)?;
    Ok(Prepared {
        submission: Submission::of_file(name.into(), crate::problems::known()),
        source,
        entry,
        program,
        arguments,
    })
}
