//! What a user's code is given.

use serde_json::Value as Json;

use crate::languages::with_plain_line_ends;
use crate::traced::{EntryPoint, Prepared, StandardInput};
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Arguments(Vec<Json>),
    Stdin(String),
    /// For a whole program that is given a command line. The words are strings.
    Command {
        words: Vec<Json>,
        stdin: String,
    },
}

impl Input {
    /// The one that a file was prepared with.
    pub fn of(prepared: &Prepared) -> Result<Self, Refusal> {
        let words = prepared.arguments.clone();
        if prepared.entry.function.is_some() {
            return Ok(Self::Arguments(words));
        }
        let stdin = with_plain_line_ends(&prepared.stdin_text()?.unwrap_or_default());
        Ok(if words.is_empty() { Self::Stdin(stdin) } else { Self::Command { words, stdin } })
    }

    /// A function's arguments are written as ARG would be, or one to a line as LeetCode's test cases are.
    pub fn read(text: &str, entry: &EntryPoint) -> Result<Self, Refusal> {
        let Some(function) = &entry.function else { return Ok(Self::Stdin(text.into())) };
        let mut lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let is_one_value = |line: &&str| serde_json::from_str::<Json>(line).is_ok();
        if lines.len() > function.params.len() && lines.iter().all(is_one_value) {
            let takes = function.params.len();
            return Err(refusal!("cases-too-many-values", values = lines.len(), name = &function.name, takes = takes));
        }
        if lines.len() != function.params.len() {
            lines = vec![text.trim()];
        }
        entry.arguments(&lines).map(Self::Arguments)
    }

    /// As a user would give it.
    pub fn written(&self, entry: &EntryPoint) -> String {
        match self {
            Self::Arguments(arguments) => entry.line(arguments),
            Self::Stdin(text) => text.clone(),
            Self::Command { words, stdin } => format!("{}\n{stdin}", entry.line(words)).trim_end().into(),
        }
    }

    /// The same file, on this input.
    pub fn given_to(&self, prepared: &Prepared) -> Prepared {
        let mut changed = prepared.clone();
        changed.arguments = self.arguments().to_vec();
        changed.submission.stdin = self.stdin().map(|text| StandardInput::Text(text.into()));
        changed
    }

    /// A whole program's are its command line.
    pub fn arguments(&self) -> &[Json] {
        match self {
            Self::Arguments(arguments) | Self::Command { words: arguments, .. } => arguments,
            Self::Stdin(_) => &[],
        }
    }

    pub fn stdin(&self) -> Option<&str> {
        match self {
            Self::Arguments(_) => None,
            Self::Command { stdin, .. } if stdin.is_empty() => None,
            Self::Stdin(text) | Self::Command { stdin: text, .. } => Some(text),
        }
    }

    /// In bytes, written out.
    pub fn length(&self) -> usize {
        let of_arguments: usize = self.arguments().iter().map(|value| value.to_string().len()).sum();
        of_arguments + self.stdin().map_or(0, str::len)
    }
}
