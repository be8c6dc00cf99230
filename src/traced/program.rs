//! A user's file, made ready to be started any number of times.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::backend::{self, CompileError, Launcher, Recipe, StopTest};
use super::cache::Kept;
use super::caller::Caller;
use super::entry::EntryPoint;
use super::process::{Process, Scratch};
use super::source::{Source, with_plain_line_ends};
use crate::syntax::Syntax;
use crate::words::{Refusal, refusal};

#[derive(Clone)]
pub struct Program {
    /// What the user should be told of how it was built.
    pub notes: Vec<String>,
    pub(super) source: Arc<Source>,
    is_whole: bool,
    launcher: Arc<Launcher>,
    _kept: Arc<[Kept]>,
    scratch: Arc<Scratch>,
}

impl Program {
    /// One build serves both to watch it and to judge it.
    pub fn build(source: &Source, entry: &EntryPoint, stop: StopTest) -> Result<Self, Refusal> {
        Self::make(source, entry, false, stop).map_err(|error| error.refusal)
    }

    /// For a text that holds many edits, chosen by [`Source::EDIT_NUMBER`]. It can be called but not watched.
    pub fn build_edited(source: &Source, entry: &EntryPoint, stop: StopTest) -> Result<Self, CompileError> {
        Self::make(source, entry, true, stop)
    }

    fn make(source: &Source, entry: &EntryPoint, is_edited: bool, stop: StopTest) -> Result<Self, CompileError> {
        let scratch = Scratch::new()?;
        let built =
            backend::of(source.syntax).build(&Recipe { source, entry, is_edited, scratch: scratch.path(), stop })?;
        Ok(Self {
            notes: built.notes,
            source: Arc::new(source.clone()),
            is_whole: entry.function.is_none(),
            launcher: Arc::new(built.launcher),
            _kept: built.kept.into(),
            scratch: Arc::new(scratch),
        })
    }

    /// Starts one run, in the user's own working folder. The process's output is the log.
    pub fn trace(&self, arguments: &[Json], stdin: Option<&str>) -> Result<Process, Refusal> {
        let input = match stdin {
            Some(text) if self.is_whole => with_plain_line_ends(text),
            Some(_) => return Err(refusal!("argument-stdin-for-function")),
            None if self.is_whole => String::new(),
            None => format!("{}\n", json!([0, 0, 0, arguments])),
        };
        let mut process = self.start("trace", None)?;
        process.write(input);
        process.close_input();
        Ok(process)
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn caller(&self) -> Caller {
        Caller::new(self.clone())
    }

    /// Starts a harness that answers calls, in the scratch folder.
    pub(super) fn start_quiet(&self) -> Result<Process, Refusal> {
        self.start("quiet", Some(self.scratch.path()))
    }

    fn start(&self, mode: &str, folder: Option<&Path>) -> Result<Process, Refusal> {
        let mut command = (self.launcher)(mode);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        Ok(Process::start(command, self.source.syntax == Syntax::Java)?.needing(self.clone()))
    }
}
