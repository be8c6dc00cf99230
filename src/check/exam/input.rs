//! What a user's code is given.

use serde_json::Value as Json;

use crate::traced::{EntryPoint, Prepared, StandardInput};
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Arguments(Vec<Json>),
    Stdin(String),
}

impl Input {
    /// The one that a file was prepared with.
    pub fn of(prepared: &Prepared) -> Result<Self, Refusal> {
        Ok(match prepared.entry.function {
            Some(_) => Self::Arguments(prepared.arguments.clone()),
            None => Self::Stdin(prepared.stdin_text()?.unwrap_or_default().replace("\r\n", "\n")),
        })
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
        }
    }

    /// The same file, on this input.
    pub fn given_to(&self, prepared: &Prepared) -> Prepared {
        let mut changed = prepared.clone();
        changed.arguments = self.arguments().to_vec();
        changed.submission.stdin = self.stdin().map(|text| StandardInput::Text(text.into()));
        changed
    }

    /// A whole program has none.
    pub fn arguments(&self) -> &[Json] {
        match self {
            Self::Arguments(arguments) => arguments,
            Self::Stdin(_) => &[],
        }
    }

    pub fn stdin(&self) -> Option<&str> {
        match self {
            Self::Arguments(_) => None,
            Self::Stdin(text) => Some(text),
        }
    }

    /// In bytes, written out.
    pub fn length(&self) -> usize {
        match self {
            Self::Arguments(arguments) => arguments.iter().map(|value| value.to_string().len()).sum(),
            Self::Stdin(text) => text.len(),
        }
    }
}
