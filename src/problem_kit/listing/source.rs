//! A whole listing, and the line of it that each step runs.

use std::ops::Range;

use super::dialect::Dialect;
use super::line::{Line, Tag};
use super::{stopping, template};
use crate::languages::Language;
use crate::problem_kit::Setup;
use crate::run::{Exit, Kind, Pattern, Run};

/// The solver for one variant and limit, or a user's own file.
#[derive(Clone, Debug)]
pub struct Listing {
    pub lines: Vec<Line>,
    /// The name of the language that it is in.
    pub language: &'static str,
    /// Its lines go by their numbers, and the run says which one took a step.
    pub is_users: bool,
}

impl Listing {
    pub fn of(setup: &Setup, dialect: Dialect) -> Self {
        Self::uncoloured(setup, dialect).coloured(dialect.coloured_as())
    }

    /// Colouring a large file takes a while.
    pub fn of_source(source: &str, language: Language) -> Self {
        let lines = source.lines().map(|line| Line::new(line.replace('\t', "    "), Vec::new())).collect();
        Self { lines, language: language.name(), is_users: true }.coloured(language)
    }

    pub(super) fn uncoloured(setup: &Setup, dialect: Dialect) -> Self {
        let mut lines = template::lines(setup, dialect);
        if let Some(limit) = setup.limit
            && !setup.has_boolean_bug()
        {
            lines = stopping::at(limit, lines, dialect.spelling());
        }
        Self { lines, language: dialect.name(), is_users: false }
    }

    fn coloured(mut self, language: Language) -> Self {
        let spans = language.highlight(&self.source());
        for (line, spans) in self.lines.iter_mut().zip(spans) {
            line.spans = spans;
        }
        self
    }

    pub(super) fn source(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }

    /// The index of the line that took this step. `None` at step 0.
    pub fn line_of(&self, run: &dyn Run) -> Option<usize> {
        if let Some(program) = run.program() {
            return program.line()?.checked_sub(1).filter(|&index| index < self.lines.len());
        }
        (0..self.lines.len()).find(|&index| self.patterns(index).iter().any(|pattern| pattern.matches(run)))
    }

    /// The lines of the recursive function: from the first line that takes a step to the last.
    pub fn stepping_lines(&self) -> Range<usize> {
        let mut stepping = (0..self.lines.len()).filter(|&line| !self.patterns(line).is_empty());
        let first = stepping.next().unwrap_or(0);
        first..stepping.next_back().unwrap_or(first) + 1
    }

    /// The steps that a breakpoint on this line stops at. Empty if the line takes none.
    pub fn patterns(&self, index: usize) -> Vec<Pattern> {
        match self.lines.get(index) {
            Some(line) if self.is_users && line.does_something() => {
                vec![Pattern { line: Some(index + 1), ..Pattern::of([Kind::Call, Kind::Line]) }]
            }
            Some(line) => line.tags.iter().flat_map(|&tag| self.patterns_of(tag)).collect(),
            None => Vec::new(),
        }
    }

    fn patterns_of(&self, tag: Tag) -> Vec<Pattern> {
        let returning = |exit| Pattern { exit: Some(exit), ..Pattern::of([Kind::Return]) };
        match tag {
            Tag::Step(kind, reason) => vec![Pattern { reason, ..Pattern::of([kind]) }],
            Tag::Branch { kind, skips } => vec![Pattern { second_of_pair: Some(skips), ..Pattern::of([kind]) }],
            Tag::Recurse => Vec::new(),
            // Where there is no base case to leave by, the call falls through a loop that has nothing to try.
            Tag::Return(Exit::LoopEnded) => {
                let has_line = |exit| self.lines.iter().any(|line| line.tags.contains(&Tag::Return(exit)));
                let falling_through = [Exit::Answer, Exit::Hopeless].into_iter().filter(|&exit| !has_line(exit));
                falling_through.chain([Exit::LoopEnded]).map(returning).collect()
            }
            Tag::Return(exit) => vec![returning(exit)],
        }
    }
}
