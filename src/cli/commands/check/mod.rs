//! `check`: whether a user's solution is right, and where it goes wrong.

mod class;
mod formats;
mod json;
mod same_bug;
mod saved_fix;
mod single;
mod summary;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::arguments::{CriteriaOptions, OwnCodeOptions, number};
use crate::cli::outcome::Outcome;
use crate::files;
use crate::languages::Source;
use crate::words::refusal;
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
    #[arg(long, value_name = "FILE")]
    save_fix: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=u64::MAX))]
    seed: u64,
}

impl CheckCommand {
    pub fn run(self) -> Outcome {
        let Self { file, mut arguments, own, criteria, format, fix, save_fix, seed } = self;
        let settings = Settings { format, shows_fix: fix, seed };
        let mut paths = vec![PathBuf::from(&file)];
        // The further words are more files only if all of them are. Otherwise they are the function's arguments.
        let are_folders = paths[0].is_dir();
        if arguments.iter().map(Path::new).all(|path| is_source_file(path) || (are_folders && path.is_dir())) {
            paths.extend(arguments.drain(..).map(PathBuf::from));
        }
        if let Some(missing) = mistyped_file(&arguments) {
            files::open(missing).map_err(|cause| files::in_file(missing, cause))?;
        }
        let submission = criteria.add_to(own.submission_of(&file, &arguments)?)?;
        if paths.len() == 1 && !paths[0].is_dir() {
            single::check(&submission, settings, save_fix.as_deref())
        } else if save_fix.is_some() {
            Err(refusal!("save-fix-one-file").into())
        } else {
            class::check(&paths, &submission, settings)
        }
    }
}

fn is_source_file(path: &Path) -> bool {
    Source::is_named(path) && path.is_file()
}

/// Among words that all end as source files do, one that is no file was hardly meant as an argument.
fn mistyped_file(arguments: &[OsString]) -> Option<&Path> {
    let paths: Vec<&Path> = arguments.iter().map(Path::new).collect();
    let are_all_named = paths.iter().all(|path| Source::is_named(path));
    if are_all_named && paths.iter().any(|path| path.is_file()) {
        paths.into_iter().find(|path| !path.is_file())
    } else {
        None
    }
}
