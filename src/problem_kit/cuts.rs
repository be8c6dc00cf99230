//! A string and the pieces cut off its front so far.

use std::ops::Range;
use std::rc::Rc;

use super::Moment;
use super::notation::{brief, list, quoted};
use crate::run::{Cell, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind};

/// More than the longest string.
const STRIDE: usize = 1024;

/// A choice is a piece: `start * STRIDE + end`, counted in code points.
#[derive(Clone)]
pub struct Cuts {
    pub text: Rc<[char]>,
    pub path: Vec<Choice>,
}

#[inline]
pub fn span(choice: Choice) -> Range<usize> {
    choice as usize / STRIDE..choice as usize % STRIDE
}

#[inline]
pub fn choice_of(span: Range<usize>) -> Choice {
    (span.start * STRIDE + span.end) as Choice
}

pub fn start_of(frame: &Frame) -> usize {
    span(frame.first).start
}

impl Cuts {
    pub fn new(text: &str) -> Self {
        Self { text: text.chars().collect(), path: Vec::new() }
    }

    /// Where the part that is not yet cut begins.
    #[inline]
    pub fn start(&self) -> usize {
        self.path.last().map_or(0, |&last| span(last).end)
    }

    /// Every piece that begins at the start, shortest first.
    #[inline]
    pub fn next_pieces(&self) -> Range<Choice> {
        let start = self.start();
        choice_of(start..start + 1)..choice_of(start..self.text.len() + 1)
    }

    /// A call with no loop, whose frame still knows its start.
    #[inline]
    pub fn leaf(&self, answer: bool) -> Call {
        let first = self.next_pieces().start;
        Call { answer, choices: first..first }
    }

    #[inline]
    pub fn piece(&self, choice: Choice) -> &[char] {
        &self.text[span(choice)]
    }

    pub fn label(&self, choice: Choice) -> String {
        self.piece(choice).iter().collect()
    }

    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = String> {
        self.path.iter().map(|&choice| self.label(choice))
    }

    pub fn written(&self) -> String {
        list(self.pieces().map(|piece| quoted(&piece)))
    }

    /// The part that is not yet cut, for a sentence.
    pub fn rest(&self) -> String {
        brief(&String::from_iter(&self.text[self.start()..]))
    }

    pub fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame {
            variables.push(("start", start_of(frame).to_string()));
        }
        if let Some(choice) = moment.choice {
            variables.push(("end", span(choice).end.to_string()));
            variables.push(("piece", quoted(&self.label(choice))));
        }
        variables.push(("path", self.written()));
        variables
    }

    /// The string, with `separator` at each cut. `clash` is a character of a rejected piece that is to blame.
    pub fn strip(&self, moment: Moment, separator: char, clash: Option<usize>) -> Strip {
        let start = moment.frame.map_or(0, start_of);
        let tried = moment.choice.map_or(0..0, span);
        let focus = if tried.is_empty() { start } else { tried.end - 1 };
        let mut cuts = self.path.iter().map(|&choice| span(choice).end).peekable();
        let mut strip = Strip { title: "s".into(), ..Strip::default() };
        for (at, &character) in self.text.iter().enumerate() {
            if cuts.next_if_eq(&at).is_some() {
                strip.cells.push(Cell::new(separator, Role::Between));
            }
            let role = match at {
                _ if Some(at) == clash => Role::Culprit,
                _ if tried.contains(&at) => moment.role_of_choice(),
                _ if at < self.start() => moment.role_of_standing(),
                _ if moment.kind == Kind::Cut => Role::Out,
                _ => Role::Plain,
            };
            if at <= focus {
                strip.focus = strip.cells.len();
            }
            let note = if at == start { "start".into() } else { at.to_string() };
            strip.cells.push(Cell::new(character, role).at(at).noted(note));
        }
        if start == self.text.len() {
            strip.cells.push(Cell::new("", Role::Out).noted("start"));
        }
        strip
    }
}
