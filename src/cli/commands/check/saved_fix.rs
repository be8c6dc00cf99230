//! `--save-fix`: the mended solution as a new file. No file is ever replaced.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::check::Report;
use crate::files;
use crate::words::{Refusal, refusal, t};

/// Refuses now what could not be saved after the search.
pub fn check_path(path: &Path) -> Result<(), Refusal> {
    if path.symlink_metadata().is_ok() { Err(exists(path)) } else { files::check_writable(path) }
}

/// Gives a sentence on what was done.
pub fn save(report: &Report, path: &Path) -> Result<String, Refusal> {
    let name = path.display().to_string();
    let Some(contents) = &report.fixed_file else { return Ok(t!("save-fix-none", path = name)) };
    match files::create(path, contents) {
        Ok(()) => Ok(t!("save-fix-done", path = name)),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(exists(path)),
        Err(error) => Err(files::unwritable(path, &error)),
    }
}

/// A free name beside the solution: `mine.fixed.py`, or else `mine.fixed2.py`.
pub fn suggested_path(solution: &Path) -> PathBuf {
    let ending = solution.extension().unwrap_or_default().display();
    let mut path = solution.with_extension(format!("fixed.{ending}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = solution.with_extension(format!("fixed{number}.{ending}"));
    }
    path
}

fn exists(path: &Path) -> Refusal {
    refusal!("save-fix-exists", path = path.display().to_string())
}
