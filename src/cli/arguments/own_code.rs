//! A source file in the place of a problem's name.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use super::options::first_given;
use crate::files;
use crate::languages::Language;
use crate::problems;
use crate::traced::{EntryKind, MOST_INPUT_BYTES, StandardInput, Submission};
use crate::values::Criteria;
use crate::words::{Refusal, refusal};

#[derive(Args, Default)]
pub struct OwnCodeOptions {
    #[arg(long = "problem", value_name = "NAME")]
    solves: Option<String>,
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    #[arg(long, value_name = "FILE")]
    stdin: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "stdin")]
    stdin_line: Vec<String>,
}

impl OwnCodeOptions {
    pub fn first_given(&self) -> Option<&'static str> {
        let Self { solves, function, stdin, stdin_line } = self;
        first_given([
            ("--problem", solves.is_some()),
            ("--function", function.is_some()),
            ("--stdin", stdin.is_some()),
            ("--stdin-line", !stdin_line.is_empty()),
        ])
    }

    pub fn submission_of(&self, file: &str, arguments: &[OsString]) -> Result<Submission, Refusal> {
        let problem = self.solves.as_deref().map(|name| problems::find(name, &[])).transpose()?;
        Ok(Submission {
            path: file.into(),
            arguments: arguments.iter().map(|argument| argument.to_string_lossy().into()).collect(),
            stdin: self.standard_input()?,
            catalog: problems::known(),
            problem: problem.map(problems::known_as),
            function: self.function.clone(),
            is_our_input: false,
            criteria: Criteria::default(),
            kind: EntryKind::Either,
        })
    }

    /// A whole program gets our own standard input, unless that is a terminal. A pipe may never end, so it is left
    /// alone for a file that would not read it.
    pub fn submission_to_run(&self, file: &str, arguments: &[OsString]) -> Result<Submission, Refusal> {
        let mut submission = self.submission_of(file, arguments)?;
        if submission.stdin.is_none() && !io::stdin().is_terminal() && submission.may_read_input() {
            let text = read_our_input()?;
            submission.stdin = (!text.is_empty()).then_some(StandardInput::Text(text));
        }
        Ok(submission)
    }

    fn standard_input(&self) -> Result<Option<StandardInput>, Refusal> {
        if !self.stdin_line.is_empty() {
            return Ok(Some(StandardInput::Text(self.stdin_line.join("\n") + "\n")));
        }
        let Some(path) = &self.stdin else { return Ok(None) };
        if path != "-" {
            return Ok(Some(StandardInput::File(path.clone())));
        }
        Ok(Some(StandardInput::Text(read_our_input()?)))
    }
}

fn read_our_input() -> Result<String, Refusal> {
    files::read_stdin(MOST_INPUT_BYTES)?.ok_or_else(|| refusal!("argument-stdin-too-large"))
}

/// Each language with the endings of its files, as text for a message.
pub fn endings_that_run() -> String {
    let described =
        Language::ALL.map(|language| format!("{} (.{})", language.name(), language.extensions().join(" .")));
    described.join(", ")
}
