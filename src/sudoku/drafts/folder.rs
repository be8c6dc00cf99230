//! The files of the drafts. Each is `draft-NUMBER.txt`, and the highest number is the newest.
//!
//! A file is written under a temporary name and then renamed, so a kill leaves either the old text or the new.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::files;
use crate::sudoku::attempt::sdk;
use crate::words::{Refusal, refusal};

/// A temporary name is this and six random characters.
const TEMPORARY: &str = ".tmp";

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    pub fn draft(&self, number: u64) -> PathBuf {
        self.path.join(file_name(number))
    }

    /// Where an older release kept that draft's progress.
    pub fn old_progress(&self, number: u64) -> PathBuf {
        self.draft(number).with_extension("sdk")
    }

    /// Highest first.
    pub fn numbers(&self) -> io::Result<Vec<u64>> {
        let mut numbers: Vec<u64> = self.names()?.iter().filter_map(|name| number_of(name)).collect();
        numbers.sort_unstable_by(|first, second| second.cmp(first));
        Ok(numbers)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        match fs::read_dir(&self.path) {
            Ok(entries) => Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    /// The text in a file that is ready to be renamed. It is deleted if it is dropped.
    pub fn stage(&self, text: &str) -> io::Result<NamedTempFile> {
        let mut file = NamedTempFile::with_prefix_in(TEMPORARY, &self.path)?;
        file.as_file_mut().write_all(text.as_bytes())?;
        Ok(file)
    }

    /// Gives the file the next free number. Another copy of the app may take one first.
    pub fn add_after(&self, mut number: u64, mut file: NamedTempFile) -> io::Result<u64> {
        loop {
            number = number.checked_add(1).ok_or(ErrorKind::AlreadyExists)?;
            // It would be taken for this draft's progress.
            if self.old_progress(number).exists() {
                continue;
            }
            match file.persist_noclobber(self.draft(number)) {
                Ok(_) => return Ok(number),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
    }

    /// Deletes what a killed app had staged. If a running one loses its file so, it writes it again.
    pub fn remove_temporary_files(&self) {
        for name in self.names().unwrap_or_default() {
            if name.strip_prefix(TEMPORARY).is_some_and(|random| random.len() == 6) {
                let _ = fs::remove_file(self.path.join(name));
            }
        }
    }
}

fn file_name(number: u64) -> String {
    format!("draft-{number:06}.txt")
}

fn number_of(name: &str) -> Option<u64> {
    let number = name.strip_prefix("draft-")?.strip_suffix(".txt")?.parse().ok()?;
    (file_name(number) == name).then_some(number)
}

pub fn read_file(path: &Path) -> Result<String, Refusal> {
    let file = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !file.is_file() || file.len() > sdk::MOST_BYTES as u64 {
        return Err(damaged(path));
    }
    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    Ok(files::decode(&bytes).into())
}

pub fn damaged(path: &Path) -> Refusal {
    refusal!("drafts-damaged", path = path.display().to_string())
}

pub fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    refusal!("drafts-unreadable", path = path.display().to_string(), cause = files::cause(error))
}
