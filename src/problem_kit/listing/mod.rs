//! Each problem as a student would write it, and the line of it that each step runs.
//!
//! The sources are in `assets/problems`. [`template`] says how they are marked up.

mod cpp;
mod dialect;
mod literal;
mod program;
mod python;
mod stopping;
mod template;
mod unmarked;

use std::ops::Range;

pub use dialect::{comment_sign, first_language, syntax_after, syntaxes};
pub use program::program;

use super::Setup;
use crate::run::{Exit, Kind, Pattern, Run};
use crate::syntax::{Span, Syntax, Token, highlight};
use dialect::Dialect;
use template::LineMark;

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The variant's bug is here.
    pub faulty: bool,
    spans: Vec<Span>,
    marks: Vec<LineMark>,
}

impl Line {
    fn new(text: String, marks: Vec<LineMark>) -> Self {
        Self { text, faulty: false, spans: Vec::new(), marks }
    }

    /// The whole text, in pieces to colour.
    pub fn tokens(&self) -> impl Iterator<Item = (Token, &str)> {
        self.spans.iter().map(|span| (span.token, &self.text[span.range.clone()]))
    }

    fn does_something(&self) -> bool {
        let code = self.tokens().filter(|(token, _)| *token != Token::Comment);
        code.flat_map(|(_, text)| text.split(|mark: char| !mark.is_alphanumeric()))
            .any(|word| !["", "else"].contains(&word))
    }

    fn indent(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }
}

/// The solver for one variant and limit, or a user's own file.
#[derive(Clone, Debug)]
pub struct Listing {
    pub lines: Vec<Line>,
    pub syntax: Syntax,
    /// Its lines go by their numbers, and the run says which one took a step.
    pub is_users: bool,
}

impl Listing {
    pub fn of(setup: &Setup, syntax: Syntax) -> Self {
        let dialect = Dialect::of(syntax);
        Self::uncoloured(setup, dialect).coloured()
    }

    /// Colouring a large file takes a while.
    pub fn of_source(source: &str, syntax: Syntax) -> Self {
        let lines = source.lines().map(|line| Line::new(line.replace('\t', "    "), Vec::new())).collect();
        Self { lines, syntax, is_users: true }.coloured()
    }

    fn uncoloured(setup: &Setup, dialect: &Dialect) -> Self {
        let mut lines = template::lines(setup, dialect);
        if let Some(limit) = setup.limit.filter(|_| !setup.has_boolean_bug()) {
            lines = stopping::at(limit, lines, dialect);
        }
        Self { lines, syntax: dialect.syntax, is_users: false }
    }

    fn coloured(mut self) -> Self {
        let spans = highlight(self.syntax, &self.source());
        self.lines.iter_mut().zip(spans).for_each(|(line, spans)| line.spans = spans);
        self
    }

    fn source(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }

    /// The index of the line that took this step. `None` at step 0.
    pub fn line_of(&self, run: &dyn Run) -> Option<usize> {
        if let Some(program) = run.program() {
            return program.line()?.checked_sub(1).filter(|&index| index < self.lines.len());
        }
        (0..self.lines.len()).find(|&index| self.patterns(index).iter().any(|pattern| pattern.matches(run)))
    }

    /// From the first line that takes a step to the last: the recursive function.
    pub fn stepping_lines(&self) -> Range<usize> {
        let mut stepping = (0..self.lines.len()).filter(|&line| !self.patterns(line).is_empty());
        let first = stepping.next().unwrap_or(0);
        first..stepping.next_back().unwrap_or(first) + 1
    }

    /// The steps that a breakpoint on this line stops at. Empty if the line takes none.
    pub fn patterns(&self, index: usize) -> Vec<Pattern> {
        if self.is_users {
            let runs = self.lines.get(index).is_some_and(Line::does_something);
            return Vec::from_iter(
                runs.then(|| Pattern { line: Some(index + 1), ..Pattern::of([Kind::Call, Kind::Line]) }),
            );
        }
        let returning = |exit| Pattern { exit: Some(exit), ..Pattern::of([Kind::Return]) };
        let has_line = |exit| self.lines.iter().any(|line| line.marks.contains(&LineMark::Return(exit)));
        let patterns = |mark: &LineMark| match *mark {
            LineMark::Step(kind, reason) => vec![Pattern { reason, ..Pattern::of([kind]) }],
            LineMark::Branch { kind, skips } => vec![Pattern { second_of_pair: Some(skips), ..Pattern::of([kind]) }],
            LineMark::Recurse => Vec::new(),
            // Where there is no base case to leave by, the call falls through a loop that has nothing to try.
            LineMark::Return(Exit::LoopEnded) => {
                let fallen = [Exit::Answer, Exit::Hopeless].into_iter().filter(|&exit| !has_line(exit));
                fallen.chain([Exit::LoopEnded]).map(returning).collect()
            }
            LineMark::Return(exit) => vec![returning(exit)],
        };
        self.lines.get(index).into_iter().flat_map(|line| &line.marks).flat_map(patterns).collect()
    }
}

#[cfg(test)]
mod tests;
