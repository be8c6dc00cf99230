//! A user's file, made ready to be started any number of times.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value as Json;

use super::entry::{EntryPoint, Replacement};
use super::protocol::{self, MOST_DEPTH, Mode, NodeArgument, Request};
use crate::job::Cancel;
use crate::languages::{Built, Purpose, Recipe, Source, with_plain_line_ends};
use crate::process::{Process, Restrictions, RunError, Scratch};
use crate::values::Function;
use crate::words::refusal;

/// Clones share one build.
#[derive(Clone)]
pub struct Program {
    /// What the user should be told of how it was built.
    pub notes: Vec<String>,
    /// In bytes, for each of its processes.
    memory: u64,
    most_depth: usize,
    build: Arc<Build>,
}

struct Build {
    source: Source,
    /// A whole program has none.
    entry: Option<Function>,
    keeps_printed: bool,
    result_variable: Option<String>,
    replacement: Option<Replacement>,
    harness: Built,
    scratch: Scratch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Folder {
    /// An empty one, to which the run is confined.
    Scratch,
    /// Only for the file that the user named, on an input that they gave.
    Users,
}

impl Program {
    /// One build serves both to watch it and to judge it.
    pub fn build(source: &Source, entry: &EntryPoint, cancel: &Cancel) -> Result<Self, RunError> {
        Self::make(source, entry, Purpose::Watching, cancel)
    }

    /// Builds a text that holds many edits, chosen by [`Source::EDIT_NUMBER`]. It can be called but not watched.
    pub fn build_edited(source: &Source, entry: &EntryPoint, cancel: &Cancel) -> Result<Self, RunError> {
        Self::make(source, entry, Purpose::Edits, cancel)
    }

    /// It can be neither watched nor called, only run plainly.
    pub(super) fn build_plain(source: &Source, entry: &EntryPoint, cancel: &Cancel) -> Result<Self, RunError> {
        Self::make(source, entry, Purpose::Plain, cancel)
    }

    fn make(source: &Source, entry: &EntryPoint, purpose: Purpose, cancel: &Cancel) -> Result<Self, RunError> {
        let scratch = Scratch::new()?;
        let result_variable = entry.result_variable.as_deref();
        let replaced = entry.replacement.as_ref().map(|it| source.with_text(it.apply(&source.text))).transpose()?;
        let recipe = Recipe {
            source: replaced.as_ref().unwrap_or(source),
            entry: entry.function.as_ref(),
            result_variable,
            purpose,
            scratch: scratch.path(),
            cancel,
        };
        let harness = source.language.build(&recipe)?;
        let notes = harness.notes.clone();
        let build = Build {
            source: source.clone(),
            entry: entry.function.clone(),
            keeps_printed: entry.keeps_printed,
            result_variable: entry.result_variable.clone(),
            replacement: entry.replacement.clone(),
            harness,
            scratch,
        };
        Ok(Self { notes, memory: Restrictions::MOST_MEMORY, most_depth: MOST_DEPTH, build: Arc::new(build) })
    }

    /// The same build, with another limit on its memory.
    pub fn with_memory(&self, memory: u64) -> Self {
        Self { memory, ..self.clone() }
    }

    pub(super) fn with_most_depth(&self, most_depth: usize) -> Self {
        Self { most_depth, ..self.clone() }
    }

    pub fn source(&self) -> &Source {
        &self.build.source
    }

    /// Starts one run in a scratch folder. The process's output is the log.
    pub fn trace(&self, arguments: &[Json], stdin: Option<&str>) -> Result<Process, RunError> {
        let (process, _) = self.run_once(Mode::Trace, Folder::Scratch, arguments, stdin)?;
        Ok(process)
    }

    /// Starts a trace or a plain run with all its input, and gives its scratch folder too.
    pub(super) fn run_once(
        &self,
        mode: Mode,
        folder: Folder,
        arguments: &[Json],
        stdin: Option<&str>,
    ) -> Result<(Process, PathBuf), RunError> {
        let input = match (&self.build.entry, stdin) {
            (None, text) => with_plain_line_ends(text.unwrap_or_default()),
            (Some(_), None) => Request { nodes: self.node_arguments(), arguments, ..Request::default() }.line(),
            (Some(_), Some(_)) => return Err(refusal!("argument-stdin-for-function").into()),
        };
        let (mut process, scratch) = self.start(mode, folder, arguments)?;
        process.write(input);
        process.close_input();
        Ok((process, scratch))
    }

    /// Starts a harness that answers requests, and gives its scratch folder too.
    pub(super) fn start_untraced(&self, arguments: &[Json]) -> Result<(Process, PathBuf), RunError> {
        let mode = if self.is_whole() { Mode::Program } else { Mode::Function { keeps_printed: self.keeps_printed() } };
        self.start(mode, Folder::Scratch, arguments)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.build.entry.is_none()
    }

    pub(super) fn keeps_printed(&self) -> bool {
        self.build.keeps_printed
    }

    pub(super) fn node_arguments(&self) -> Vec<NodeArgument> {
        self.build.entry.as_ref().map(NodeArgument::all_of).unwrap_or_default()
    }

    pub(super) fn can_start_over(&self) -> bool {
        self.build.harness.can_start_over
    }

    /// An edited copy of the source as a running harness takes it, if the language can do that.
    pub(super) fn text_to_reload(&self, edited: &Source) -> Option<String> {
        let text =
            edited.language.text_to_reload(edited, self.build.entry.as_ref(), self.build.result_variable.as_deref())?;
        Some(match &self.build.replacement {
            Some(replacement) => replacement.apply(&text),
            None => text,
        })
    }

    fn start(&self, mode: Mode, folder: Folder, arguments: &[Json]) -> Result<(Process, PathBuf), RunError> {
        let Build { harness, scratch, .. } = &*self.build;
        let private = scratch.subfolder()?;
        let mut command = (harness.command)(private.path(), self.memory);
        protocol::give_settings(&mut command, mode, self.most_depth, private.path());
        if self.is_whole() {
            command.args(arguments.iter().filter_map(Json::as_str));
        }
        let mut restrictions = Restrictions { memory: Some(self.memory), confined_to: None };
        if harness.limits_own_memory {
            restrictions.memory = None;
        }
        if folder == Folder::Scratch {
            restrictions.confined_to = Some(private.path().into());
        }
        let mut process = Process::start(command, &restrictions)?;
        let path = private.path().to_owned();
        process.keep_alive((private, self.clone()));
        Ok((process, path))
    }
}
