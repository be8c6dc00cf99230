//! How much a compiled language's probes see. A file that does not compile with all of them gets fewer.

use std::path::Path;

use crate::process::{RunError, Scratch};
use crate::words::t;

/// Empty files beside a program, which record that it has fewer probes.
const ONLY_LINES: &str = "only-lines";
const ONLY_CALLS: &str = "only-calls";

/// Each sees all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProbeLevel {
    Nothing,
    /// It is ready to run, and neither its calls nor its lines are seen.
    Plain,
    Calls,
    Lines,
    /// Indexes are checked, in a language that does not do so itself.
    Indexes,
    Variables,
}

impl ProbeLevel {
    /// Compiles with the highest level, up to this one, that the file takes, and records it in `folder`.
    pub fn compile_at_most(
        self,
        folder: &Path,
        compile: impl Fn(Self) -> Result<(), RunError>,
    ) -> Result<(), RunError> {
        for level in [Self::Variables, Self::Indexes, Self::Lines].into_iter().filter(|&level| level <= self) {
            match compile(level) {
                Ok(()) if level == Self::Variables => return Ok(()),
                Ok(()) => return Scratch::write(&folder.join(ONLY_LINES), ""),
                Err(RunError::DoesNotCompile(_)) => {}
                Err(error) => return Err(error),
            }
        }
        compile(Self::Calls)?;
        Scratch::write(&folder.join(ONLY_CALLS), "")
    }

    /// What the user should be told of the program in `folder`.
    pub fn note(folder: &Path) -> Option<String> {
        if folder.join(ONLY_LINES).exists() {
            Some(t!("probes-only-lines"))
        } else if folder.join(ONLY_CALLS).exists() {
            Some(t!("probes-only-calls"))
        } else {
            None
        }
    }
}
