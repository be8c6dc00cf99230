//! Finding a language's tools, where a variable of the environment says or else on the path, and running them.

use std::env;
use std::ffi::OsStr;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::job::Cancel;
use crate::process::{self, Limits, MachineFault, Missing, Output, ProcessExit, Restrictions, RunError};
use crate::words::t;

/// The processor time that one run of a tool may take.
const LONGEST_TOOLCHAIN_TIME: Duration = Duration::from_secs(120);
const MOST_PRINTED: usize = 1 << 20;
/// What the C library says of a disk that takes no more. Tools are run in English.
const DISK_FULL: [&str; 2] = ["No space left on device", "Disk quota exceeded"];

/// Where a language's compiler or interpreter is looked for.
#[derive(Debug, Hash)]
pub struct Toolchain {
    /// If this is set, it names the tool, or a command such as `ccache g++`.
    pub variable: &'static str,
    /// Where the tool is inside the folder, if the variable names an installation's folder.
    pub in_folder: Option<&'static str>,
    /// Its names on the path, the likeliest first.
    pub names: &'static [&'static str],
    /// The id of the message that says what to install.
    pub advice: &'static str,
}

#[derive(Clone, Debug, Hash)]
pub struct Tool {
    advice: &'static str,
    path: PathBuf,
    options: Vec<String>,
}

impl Toolchain {
    pub fn find(&self) -> Result<Tool, Missing> {
        Ok(self.find_all()?.remove(0))
    }

    /// At least one.
    pub fn find_all(&self) -> Result<Vec<Tool>, Missing> {
        let advice = self.advice;
        let value = env::var_os(self.variable).unwrap_or_default();
        if value.is_empty() {
            let tools: Vec<Tool> = self.names.iter().filter_map(|name| Tool::at(name, advice)).collect();
            return if tools.is_empty() { Err(Missing::Tool { advice }) } else { Ok(tools) };
        }
        match self.named_by(&value) {
            Some(tool) => Ok(vec![tool]),
            None => Err(Missing::NamedTool { variable: self.variable, value: value.display().to_string(), advice }),
        }
    }

    fn named_by(&self, value: &OsStr) -> Option<Tool> {
        if let Some(place) = self.in_folder {
            return Tool::at(Path::new(value).join(place), self.advice);
        }
        if let Some(tool) = Tool::at(value, self.advice) {
            return Some(tool);
        }
        let command = value.to_str()?;
        // A shell's rules would take the backslashes of a Windows path for escapes.
        let words = if cfg!(windows) { shlex::split(&command.replace('\\', "/")) } else { shlex::split(command) }?;
        let (name, options) = words.split_first()?;
        Some(Tool { options: options.to_vec(), ..Tool::at(name, self.advice)? })
    }
}

impl Tool {
    fn at(name: impl AsRef<Path>, advice: &'static str) -> Option<Self> {
        let path = std::path::absolute(which::which(name.as_ref()).ok()?).ok()?;
        let path = process::folder_for_tools(path.parent()?).join(path.file_name()?);
        Some(Self { advice, path, options: Vec::new() })
    }

    /// The program itself, where this is only its launcher.
    pub fn found_at(&self, path: PathBuf) -> Self {
        Self { advice: self.advice, path, options: Vec::new() }
    }

    /// Another tool of the same installation.
    pub fn neighbour(&self, name: &str) -> Result<Self, Missing> {
        // On Windows the canonical path begins with `\\?\`, which some programs cannot be started by.
        let own = if cfg!(windows) { Ok(self.path.clone()) } else { self.path.canonicalize() };
        let beside = own.ok().and_then(|own| Self::at(own.with_file_name(name), self.advice));
        beside.or_else(|| Self::at(name, self.advice)).ok_or(Missing::Tool { advice: self.advice })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.options);
        if cfg!(windows) {
            command.env("TMP", process::folder_for_tools(&env::temp_dir()));
        }
        command
    }

    /// Runs one of its commands to the end. If it fails through no fault of what it was given, that is an error.
    pub fn run(
        &self,
        command: Command,
        input: &str,
        restrictions: Restrictions,
        cancel: &Cancel,
    ) -> Result<Output, RunError> {
        let limits = Limits { processor_time: LONGEST_TOOLCHAIN_TIME, printed_bytes: MOST_PRINTED, restrictions };
        let output = process::run(command, input.as_bytes(), &limits, cancel)?;
        if output.exceeded.is_some() {
            return Err(self.not_finished(t!("build-too-slow", seconds = LONGEST_TOOLCHAIN_TIME.as_secs())));
        }
        if !output.exit.is_success() && DISK_FULL.iter().any(|words| output.exit.errors.contains(words)) {
            return Err(MachineFault::DiskFull.into());
        }
        if output.exit.signal.is_some() {
            return Err(self.not_finished(output.exit.cause()));
        }
        Ok(output)
    }

    pub fn not_finished(&self, cause: String) -> RunError {
        MachineFault::NotFinished { program: self.path.display().to_string(), cause }.into()
    }

    /// The error for a tool that fails on our own code.
    pub fn unfit(&self, exit: &ProcessExit) -> RunError {
        let first_error = exit.errors.lines().find(|line| line.contains("error"));
        let said = first_error.map_or_else(|| exit.cause(), String::from);
        Missing::WorkingTool { path: self.path.clone(), said, advice: self.advice }.into()
    }

    /// Something that changes when the tool's file is replaced.
    pub fn fingerprint(&self) -> impl Hash + use<> {
        let file = self.path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        (self.clone(), self.path.canonicalize().ok(), file)
    }
}
