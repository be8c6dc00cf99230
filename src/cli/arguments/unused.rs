//! Refusing an option that its command knows, but that would do nothing beside the other arguments.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::export::{Export, Figure};
use crate::traced::Source;
use crate::words::{Refusal, refusal};

const OF_A_PROBLEM: &[&str] =
    &["limit", "all", "given", "distinct", "strategy", "without", "bug", "paused", "step", "speed", "size"];

pub fn check(matches: &ArgMatches) -> Result<(), Refusal> {
    check_subject(matches.subcommand().map_or(matches, |(_, own)| own))?;
    match matches.subcommand() {
        None if !matches.contains_id("problem") => {
            given(matches, OF_A_PROBLEM).map_or(Ok(()), |option| Err(refusal!("cli-needs-problem", option = option)))
        }
        Some(("export", export)) => {
            let Some(path) = export.get_one::<PathBuf>("output") else { return Ok(()) };
            let unused: &[&str] = match Export::of_path(path) {
                Ok(Export::Figure(Figure::Svg)) => &["no_mouse", "ascii", "theme", "from", "speed"],
                Ok(Export::Figure(_)) => &["no_mouse", "ascii", "theme", "from", "speed", "board"],
                Ok(Export::Recording) => &["no_mouse", "nodes", "no_rejections", "board"],
                Ok(Export::Program(_)) | Err(_) => {
                    &["no_mouse", "ascii", "theme", "nodes", "step", "no_rejections", "board", "from", "speed"]
                }
            };
            let refuse = |option| Err(refusal!("cli-not-for-file", option = option, path = path.display().to_string()));
            given(export, unused).map_or(Ok(()), refuse)
        }
        _ => Ok(()),
    }
}

/// Some options are only for a built-in problem, and some only for a source file.
fn check_subject(matches: &ArgMatches) -> Result<(), Refusal> {
    let word = matches.try_get_one::<String>("problem").ok().flatten();
    if word.is_some_and(|word| Source::is_named(Path::new(word))) {
        let built_in =
            ["limit", "all", "given", "distinct", "strategy", "without", "bug", "size", "threads", "shard", "digits"];
        return given(matches, &built_in).map_or(Ok(()), |option| Err(refusal!("cli-not-for-source", option = option)));
    }
    match given(matches, &["solves", "function", "stdin"]).filter(|_| matches.try_contains_id("problem").is_ok()) {
        Some(option) => Err(refusal!("cli-needs-source", option = option.replace("solves", "problem"))),
        None => Ok(()),
    }
}

/// The first of these options that the user typed.
fn given(matches: &ArgMatches, ids: &[&str]) -> Option<String> {
    let id = ids
        .iter()
        .find(|id| matches.try_contains_id(id).is_ok() && matches.value_source(id) == Some(ValueSource::CommandLine))?;
    Some(format!("--{}", id.replace('_', "-")))
}
