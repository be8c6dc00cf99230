//! Refusing an option that its command knows, but that would do nothing beside the other arguments.

use std::path::PathBuf;

use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::export::Export;
use crate::words::{Refusal, refusal};

const OF_A_PROBLEM: &[&str] =
    &["limit", "all", "given", "distinct", "strategy", "without", "bug", "paused", "step", "speed", "size"];

pub fn check(matches: &ArgMatches) -> Result<(), Refusal> {
    match matches.subcommand() {
        None if !matches.contains_id("problem") => {
            given(matches, OF_A_PROBLEM).map_or(Ok(()), |option| Err(refusal!("cli-needs-problem", option = option)))
        }
        Some(("export", export)) => {
            let Some(path) = export.get_one::<PathBuf>("output") else { return Ok(()) };
            let unused: &[&str] = match Export::of_path(path) {
                Ok(Export::Figure(_)) => &["no_mouse", "ascii", "theme"],
                Ok(Export::Recording) => &["no_mouse", "nodes"],
                Ok(Export::Program(_)) | Err(_) => &["no_mouse", "ascii", "theme", "nodes", "step"],
            };
            let refuse = |option| Err(refusal!("cli-not-for-file", option = option, path = path.display().to_string()));
            given(export, unused).map_or(Ok(()), refuse)
        }
        _ => Ok(()),
    }
}

/// The first of these options that the user typed.
fn given(matches: &ArgMatches, ids: &[&str]) -> Option<String> {
    let id = ids.iter().find(|id| matches.value_source(id) == Some(ValueSource::CommandLine))?;
    Some(format!("--{}", id.replace('_', "-")))
}
