//! Each problem as a student would write it, and the line of it that each step runs.
//!
//! The sources are in `assets/problems`. [`template`] says how they are marked up.

mod literal;
mod program;
mod stopping;
mod template;
mod tokens;

pub use program::program;
pub use tokens::Token;

use super::Setup;
use crate::run::{Exit, Kind, Pattern, Run};
use template::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    Cpp,
}

impl Syntax {
    pub const ALL: [Self; 2] = [Self::Python, Self::Cpp];

    pub fn name(self) -> &'static str {
        self.pick("Python", "C++")
    }

    pub fn extension(self) -> &'static str {
        self.pick("py", "cpp")
    }

    fn comment(self) -> &'static str {
        self.pick("#", "//")
    }

    fn pick<T>(self, python: T, cpp: T) -> T {
        match self {
            Self::Python => python,
            Self::Cpp => cpp,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The variant's bug is here.
    pub faulty: bool,
    syntax: Syntax,
    marks: Vec<Mark>,
}

impl Line {
    /// The whole text, in pieces to colour.
    pub fn tokens(&self) -> Vec<(Token, &str)> {
        tokens::scan(&self.text, self.syntax)
    }

    fn indent(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }
}

/// The solver for one variant and limit.
#[derive(Clone, Debug)]
pub struct Listing {
    pub lines: Vec<Line>,
}

impl Listing {
    pub fn of(setup: &Setup, syntax: Syntax) -> Self {
        let mut lines = template::lines(setup, syntax);
        if let Some(limit) = setup.limit {
            lines = stopping::at(limit, lines);
        }
        Self { lines }
    }

    /// The index of the line that took this step. `None` at step 0.
    pub fn line_of(&self, run: &dyn Run) -> Option<usize> {
        (0..self.lines.len()).find(|&index| self.patterns(index).iter().any(|pattern| pattern.matches(run)))
    }

    /// The steps that a breakpoint on this line stops at. Empty if the line takes none.
    pub fn patterns(&self, index: usize) -> Vec<Pattern> {
        let returning = |exit| Pattern { exit: Some(exit), ..Pattern::of([Kind::Return]) };
        let has_line = |exit| self.lines.iter().any(|line| line.marks.contains(&Mark::Return(exit)));
        let patterns = |mark: &Mark| match *mark {
            Mark::Step(kind, reason) => vec![Pattern { reason, ..Pattern::of([kind]) }],
            Mark::Recurse => Vec::new(),
            // Where there is no base case to leave by, the call falls through a loop that has nothing to try.
            Mark::Return(Exit::LoopEnded) => {
                let fallen = [Exit::Answer, Exit::Hopeless].into_iter().filter(|&exit| !has_line(exit));
                fallen.chain([Exit::LoopEnded]).map(returning).collect()
            }
            Mark::Return(exit) => vec![returning(exit)],
        };
        self.lines.get(index).into_iter().flat_map(|line| &line.marks).flat_map(patterns).collect()
    }
}

#[cfg(test)]
mod tests;
