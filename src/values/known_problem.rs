//! All that running a user's code needs to know of a problem.

use std::fmt;

use serde_json::Value as Json;

use super::signature::Signature;
use crate::words::Refusal;

/// Reads arguments in a problem's own notation, such as a puzzle's name or `JFK-SFO`, and within its limits.
type ArgumentReader = dyn Fn(&[&str]) -> Result<Vec<Json>, Refusal> + Send + Sync;

pub struct KnownProblem {
    /// As `--problem` takes it.
    pub name: &'static str,
    /// The functions that LeetCode asks for. The first is the usual one.
    pub signatures: Vec<&'static Signature>,
    pub param_names: Vec<&'static str>,
    /// The arguments of a small standard example.
    pub example: &'static [&'static str],
    pub hints: DisplayHints,
    pub read_arguments: Box<ArgumentReader>,
}

/// What a problem tells of how to show a user's solution to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayHints {
    pub board: Option<BoardKind>,
    /// The function returns a list that is one answer, as a route is, and not a list of answers.
    pub returns_one_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    Queens,
    Sudoku,
}

impl DisplayHints {
    pub const NONE: Self = Self { board: None, returns_one_answer: false };
}

impl fmt::Debug for KnownProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}
