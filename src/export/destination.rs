//! The file that an export goes to, and what it may replace.

use std::path::PathBuf;

use super::checksum;
use super::kind::FileKind;
use crate::files;
use crate::words::{Refusal, refusal};

/// No program of ours is as large as this.
const LARGEST_PROGRAM: usize = 16 << 20;

pub struct Destination {
    path: PathBuf,
    pub kind: FileKind,
    /// It may replace a source file that someone has worked on.
    force: bool,
}

impl Destination {
    /// Refuses at once a file that could not be written after the run.
    pub fn check(path: PathBuf, force: bool) -> Result<Self, Refusal> {
        let kind = FileKind::of_path(&path)?;
        files::check_writable(&path)?;
        let destination = Self { path, kind, force };
        destination.protect_source_file()?;
        Ok(destination)
    }

    pub(super) fn write(&self, text: &str) -> Result<(), Refusal> {
        // The file may have been saved since it was checked.
        self.protect_source_file()?;
        match self.kind {
            FileKind::Program(dialect) => files::write(&self.path, checksum::append(text, dialect).as_bytes()),
            FileKind::Figure(_) | FileKind::Recording | FileKind::Page => files::write(&self.path, text.as_bytes()),
        }
    }

    fn protect_source_file(&self) -> Result<(), Refusal> {
        let FileKind::Program(dialect) = self.kind else { return Ok(()) };
        if self.force || !self.path.exists() {
            return Ok(());
        }
        match files::read_text(&self.path, LARGEST_PROGRAM) {
            Ok(Some(text)) if checksum::is_intact(&text, dialect) => Ok(()),
            _ => Err(refusal!("export-would-replace", path = self.path.display().to_string())),
        }
    }
}
