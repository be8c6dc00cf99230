//! Why a user's code could not be built or run. None of these is a verdict on what the code does.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::files;
use crate::job::Cancelled;
use crate::words::{Refusal, excerpt, refusal, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunError {
    Cancelled,
    DoesNotCompile(CompileError),
    Missing(Missing),
    Machine(MachineFault),
    /// The file, its arguments or its input could not be accepted.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    pub file: PathBuf,
    /// The line of the first error, and its text.
    pub place: Option<(usize, String)>,
    pub message: String,
    /// Every line of the file that the compiler names.
    pub lines: BTreeSet<u32>,
}

/// What must be installed. `advice` is the id of the message that says how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    Tool {
        advice: &'static str,
    },
    /// A variable of the environment names a tool that is not there.
    NamedTool {
        variable: &'static str,
        value: String,
        advice: &'static str,
    },
    /// The tool fails on our own code.
    WorkingTool {
        path: PathBuf,
        said: String,
        advice: &'static str,
    },
    Package(String),
    /// The code uses a name that only this earlier version of its language has.
    OldName {
        name: String,
        version: String,
    },
    /// The code uses a name that came with a later version of its language.
    Version {
        name: String,
        needed: String,
    },
}

/// Our trouble, or the machine's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MachineFault {
    Unwritable {
        folder: PathBuf,
        cause: String,
    },
    DiskFull,
    NotStarted {
        program: String,
        cause: String,
    },
    /// It ran out of time or memory, or something else ended it.
    NotFinished {
        program: String,
        cause: String,
    },
    /// The code wants a file or an input that our own runs do not have.
    NotAvailable {
        cause: String,
    },
    /// The function needs a global whose statement we left out.
    LeftOut {
        name: String,
    },
    CannotCall {
        cause: String,
    },
}

impl RunError {
    pub fn unwritable(folder: &Path, error: &io::Error) -> Self {
        Self::Machine(MachineFault::Unwritable { folder: folder.into(), cause: files::cause(error) })
    }

    pub fn is_about_the_disk(&self) -> bool {
        matches!(self, Self::Machine(MachineFault::Unwritable { .. } | MachineFault::DiskFull))
    }
}

impl From<Cancelled> for RunError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<Missing> for RunError {
    fn from(missing: Missing) -> Self {
        Self::Missing(missing)
    }
}

impl From<MachineFault> for RunError {
    fn from(fault: MachineFault) -> Self {
        Self::Machine(fault)
    }
}

impl From<Refusal> for RunError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Puts it into the user's words.
impl From<RunError> for Refusal {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Cancelled => refusal!("process-stopped"),
            RunError::DoesNotCompile(error) => error.in_words(),
            RunError::Missing(missing) => missing.in_words(),
            RunError::Machine(fault) => fault.in_words(),
            RunError::Refused(refusal) => refusal,
        }
    }
}

impl fmt::Display for RunError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Refusal::from(self.clone()).fmt(out)
    }
}

impl CompileError {
    fn in_words(self) -> Refusal {
        let Some((line, code)) = &self.place else {
            return files::in_file(&self.file, refusal!("build-error", message = self.message));
        };
        let message = match wide_mark(code, &self.message) {
            Some(mark) => t!("build-wide-mark", mark = mark),
            None => self.message,
        };
        let cause = refusal!("build-error-at", line = line.to_string(), message = message, code = excerpt(code.trim()));
        files::in_file(&self.file, cause)
    }
}

/// The punctuation of a Chinese keyboard or a word processor that a message is about. Compilers give only its number.
fn wide_mark(code: &str, message: &str) -> Option<char> {
    let is_wide = |mark: &char| matches!(mark, '\u{3000}'..='\u{3011}' | '‘'..='”' | '！'..='～');
    let message = message.to_lowercase();
    code.chars().filter(is_wide).find(|&mark| message.contains(&format!("{:04x}", u32::from(mark))))
}

impl Missing {
    fn in_words(self) -> Refusal {
        match self {
            Self::Tool { advice } => refusal!(advice),
            Self::NamedTool { variable, value, advice } => {
                refusal!("toolchain-misnamed", variable = variable, value = value, advice = t!(advice))
            }
            Self::WorkingTool { path, said, advice } => {
                refusal!("toolchain-unfit", path = path.display().to_string(), said = said, advice = t!(advice))
            }
            Self::Package(name) => refusal!("toolchain-no-package", name = name),
            Self::OldName { name, version } => refusal!("toolchain-old-name", name = name, version = version),
            Self::Version { name, needed } => refusal!("toolchain-older-version", name = name, needed = needed),
        }
    }
}

impl MachineFault {
    fn in_words(self) -> Refusal {
        match self {
            Self::Unwritable { folder, cause } => {
                refusal!("process-no-scratch", folder = folder.display().to_string(), cause = cause)
            }
            Self::DiskFull => refusal!("process-disk-full"),
            Self::NotStarted { program, cause } => refusal!("process-not-started", program = program, cause = cause),
            Self::NotFinished { program, cause } => refusal!("process-not-finished", program = program, cause = cause),
            Self::NotAvailable { cause } => refusal!("process-not-available", cause = cause),
            Self::LeftOut { name } => refusal!("process-left-out", name = name),
            Self::CannotCall { cause } => refusal!("process-cannot-call", cause = cause),
        }
    }
}
