//! `check`: whether a user's solution is right, and where it goes wrong.

mod class;
mod formats;
mod json;
mod same_bug;
mod single;
mod summary;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::arguments::{CriteriaOptions, OwnCodeOptions, number};
use crate::cli::outcome::Outcome;
use crate::languages::Source;
use formats::{Format, Settings};

#[derive(Args)]
pub struct CheckCommand {
    file: String,
    #[arg(value_name = "ARG")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    own: OwnCodeOptions,
    #[command(flatten)]
    criteria: CriteriaOptions,
    #[arg(long, default_value = "text")]
    format: Format,
    #[arg(long)]
    fix: bool,
    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=u64::MAX))]
    seed: u64,
}

impl CheckCommand {
    pub fn run(self) -> Outcome {
        let Self { file, mut arguments, own, criteria, format, fix, seed } = self;
        let settings = Settings { format, shows_fix: fix, seed };
        let mut paths = vec![PathBuf::from(&file)];
        if arguments.iter().all(|argument| is_work(Path::new(argument))) {
            paths.extend(arguments.drain(..).map(PathBuf::from));
        }
        let submission = criteria.add_to(own.submission_of(&file, &arguments)?)?;
        if paths.len() > 1 || paths[0].is_dir() {
            class::check(&paths, &submission, settings)
        } else {
            single::check(&submission, settings)
        }
    }
}

/// Anything else after the first word is an argument for the function.
fn is_work(path: &Path) -> bool {
    Source::is_named(path) && path.is_file()
}
