//! What a user asks to have run, and the same once it has been read and built.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::entry::{EntryKind, EntryPoint, EntryRequest};
use super::program::{Folder, Program};
use super::protocol::Mode;
use crate::files;
use crate::job::Cancel;
use crate::languages::Source;
use crate::languages::nodes::descendants;
use crate::process::{Process, RunError};
use crate::values::{Criteria, KnownProblem, command_line, command_line_with_input, path_argument};
use crate::words::{Refusal, refusal, t};

pub const MOST_INPUT_BYTES: usize = 64 << 20;

/// It holds nothing of the file's text, so it is still good when the file has been saved again.
#[derive(Clone, Debug)]
pub struct Submission {
    pub path: PathBuf,
    /// As they were typed.
    pub arguments: Vec<String>,
    pub stdin: Option<StandardInput>,
    /// The problems that a function may be named for.
    pub catalog: &'static [KnownProblem],
    pub problem: Option<&'static KnownProblem>,
    pub function: Option<String>,
    pub kind: EntryKind,
    /// What it is to be judged by, besides the catalog.
    pub criteria: Criteria,
    /// We chose the arguments, so the run is kept from the user's folder.
    pub is_our_input: bool,
}

#[derive(Clone, Debug)]
pub enum StandardInput {
    File(PathBuf),
    Text(String),
}

#[derive(Clone)]
pub struct Prepared {
    pub submission: Submission,
    pub source: Source,
    pub entry: EntryPoint,
    pub program: Program,
    pub arguments: Vec<Json>,
}

impl Submission {
    pub fn of_file(path: PathBuf, catalog: &'static [KnownProblem]) -> Self {
        Self {
            path,
            arguments: Vec::new(),
            stdin: None,
            catalog,
            problem: None,
            function: None,
            kind: EntryKind::Either,
            criteria: Criteria::default(),
            is_our_input: false,
        }
    }

    pub fn entry(&self, source: &Source) -> Result<EntryPoint, Refusal> {
        // A program that is given its input is meant whole, whatever its functions are called.
        let is_meant_whole = self.kind == EntryKind::Either && self.stdin.is_some();
        let request = EntryRequest {
            catalog: self.catalog,
            problem: self.problem,
            function: self.function.as_deref(),
            kind: if is_meant_whole { EntryKind::Program } else { self.kind },
            has_arguments: !self.arguments.is_empty(),
        };
        EntryPoint::find(source, &request)
    }

    /// Finds the mistakes that editing the file would not mend. This is quick, and runs no compiler.
    pub fn check_command_line(&self) -> Result<(), Refusal> {
        let source = Source::read(&self.path)?;
        source.language.require_toolchain()?;
        if !source.tree.root_node().has_error() {
            self.entry(&source)?.arguments(&self.arguments)?;
        }
        Ok(())
    }

    /// Whether it is a whole program that may read standard input. A file with an error is none.
    pub fn may_read_input(&self) -> bool {
        let Ok(source) = Source::read(&self.path) else { return false };
        source.language.may_read_input(&source) && self.entry(&source).is_ok_and(|entry| entry.function.is_none())
    }

    /// This may take as long as the compiler does.
    pub fn prepare(&self, cancel: &Cancel) -> Result<Prepared, RunError> {
        self.prepare_with(|source, entry| Program::build(source, entry, cancel))
    }

    pub(super) fn prepare_with(
        &self,
        build: impl FnOnce(&Source, &EntryPoint) -> Result<Program, RunError>,
    ) -> Result<Prepared, RunError> {
        let source = Source::read(&self.path)?;
        let entry = self.entry(&source)?;
        let arguments = entry.arguments(&self.arguments)?;
        let program = build(&source, &entry)?;
        Ok(Prepared { submission: self.clone(), source, entry, program, arguments })
    }

    /// Prepares code that is to be given other inputs than its own.
    pub fn prepare_without_input(&self, cancel: &Cancel) -> Result<Prepared, RunError> {
        let source = Source::read(&self.path)?;
        let entry = self.entry(&source)?;
        let program = Program::build(&source, &entry, cancel)?;
        Ok(Prepared { submission: self.clone(), source, entry, program, arguments: Vec::new() })
    }

    /// With `--expect` and nothing else, the input is the one that a whole program holds in its source.
    pub fn has_input(&self) -> bool {
        !self.arguments.is_empty() || self.stdin.is_some() || self.criteria.expect.is_some()
    }

    /// These words with its options and its standard input, for a shell. `None` if no argument can hold that.
    pub fn command_with_options(&self, mut words: Vec<String>) -> Option<String> {
        if let Some(problem) = self.problem {
            words.extend(["--problem".into(), problem.name.into()]);
        }
        if let Some(function) = &self.function {
            words.extend(["--function".into(), function.clone()]);
        }
        words.extend(self.criteria.words());
        match &self.stdin {
            Some(StandardInput::Text(text)) if text.contains('\0') => return None,
            Some(StandardInput::Text(text)) => return Some(command_line_with_input(words, text)),
            Some(StandardInput::File(path)) => words.extend(["--stdin".into(), path_argument(path)]),
            None => {}
        }
        Some(command_line(words))
    }

    /// The file's name without its folders.
    pub fn name(&self) -> String {
        self.path.file_name().map_or(&*self.path, Path::new).display().to_string()
    }
}

impl Prepared {
    /// Starts the program. Its output is the log.
    pub fn trace(&self) -> Result<Process, RunError> {
        let (process, _) = self.run_once(Mode::Trace)?;
        Ok(process)
    }

    /// On an input of ours, it is kept from the user's folder.
    pub(super) fn run_once(&self, mode: Mode) -> Result<(Process, PathBuf), RunError> {
        let is_our_example = self.submission.arguments.is_empty() && !self.arguments.is_empty();
        let folder = if is_our_example || self.submission.is_our_input { Folder::Scratch } else { Folder::Users };
        self.program.run_once(mode, folder, &self.arguments, self.stdin_text()?.as_deref())
    }

    pub fn stdin_text(&self) -> Result<Option<String>, Refusal> {
        Ok(match &self.submission.stdin {
            Some(StandardInput::File(path)) => Some(read_input(path).map_err(|cause| files::in_file(path, cause))?),
            Some(StandardInput::Text(text)) => Some(text.clone()),
            None => None,
        })
    }

    /// What the user should be told of how the file was read and built.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let reads = |node| self.source.language.reads_input_by(self.source.text_of(node));
        let is_program_without_input = self.entry.function.is_none() && self.submission.stdin.is_none();
        let lacks_input = is_program_without_input && descendants(self.source.tree.root_node()).any(reads);
        let mut notes = [&self.entry.notes[..], &self.program.notes].concat();
        if lacks_input {
            notes.push(t!("entry-no-input"));
        }
        let has_command_line = self.entry.function.is_none() && !self.arguments.is_empty();
        if has_command_line && !self.source.language.reads_command_line(&self.source) {
            notes.push(t!("entry-unread-arguments"));
        }
        notes.into_iter()
    }

    /// The input on one line: a function's arguments, or what a whole program reads.
    pub fn input(&self) -> String {
        match &self.submission.stdin {
            Some(StandardInput::File(path)) => format!("< {}", path.display()),
            Some(StandardInput::Text(text)) => text.trim_end().replace('\n', "\\n"),
            None => self.entry.line(&self.arguments),
        }
    }

    /// The same program, on an input that is written as [`Self::input`] writes it.
    pub fn with_input(&self, line: &str) -> Result<Self, Refusal> {
        let mut changed = self.clone();
        changed.submission.is_our_input = false;
        changed.submission.criteria.expect = None;
        if self.entry.function.is_some() {
            changed.submission.arguments = if line.trim().is_empty() { Vec::new() } else { vec![line.into()] };
            changed.arguments = self.entry.arguments(&changed.submission.arguments)?;
        } else if self.submission.stdin.is_none() && !self.arguments.is_empty() {
            changed.submission.arguments = shlex::split(line).unwrap_or_else(|| vec![line.into()]);
            changed.arguments = self.entry.arguments(&changed.submission.arguments)?;
        } else {
            changed.submission.stdin = Some(match line.strip_prefix("< ") {
                Some(path) => StandardInput::File(path.into()),
                None => StandardInput::Text(line.replace("\\n", "\n") + "\n"),
            });
        }
        Ok(changed)
    }

    /// The command that watches it from a step, quoted for a shell. `None` if no argument can hold the input.
    pub fn command(&self, step: u64) -> Option<String> {
        let mut words = vec![env!("CARGO_PKG_NAME").to_owned(), path_argument(&self.submission.path)];
        if self.entry.function.is_none() {
            words.extend(self.arguments.iter().filter_map(Json::as_str).map(String::from));
        } else if !self.arguments.is_empty() {
            words.push(self.entry.line(&self.arguments));
        }
        Some(format!("{} --step {step}", self.submission.command_with_options(words)?))
    }
}

fn read_input(path: &Path) -> Result<String, Refusal> {
    files::read_text(path, MOST_INPUT_BYTES)?.ok_or_else(|| refusal!("argument-stdin-too-large"))
}
