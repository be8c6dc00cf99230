//! The small edits that might mend a solution. Each family undoes one kind of mistake that learners make.

mod blocks;
mod borrowed;
mod conditions;
mod constants;
mod containers;
mod conversions;
mod guards;
mod operators;
mod placing;
mod reversals;
mod sharing;
mod statements;
mod twins;
mod undo;
mod values;

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::code::{Code, Construct, Constructs};
use crate::traced::nodes::first_line;

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the order of the text. They do not overlap.
    pub splices: Vec<Splice>,
    /// How unlikely it is to be what the author meant: 10 for a classic slip, 80 for a long shot.
    pub cost: u32,
    /// The line that is at fault if this edit mends the solution.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// What is wrong with the line. A string is the name of a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Test,
    /// Its test lacks a part, and so lets too much through.
    Lenient,
    Value,
    /// A test is missing before it.
    Unguarded,
    /// The search should not go on after it.
    GoesOn,
    Jump,
    /// It should not run, or not here.
    Misplaced,
    /// Something is missing beside it.
    Incomplete,
    /// Less belongs to its `if` or loop than the layout shows.
    Unbraced,
    ResultMisused,
    NotReturned(String),
    /// The string is the name of a type.
    Container(String),
    /// With the line that makes the change.
    NotUndone(String, usize),
    BadUndo(String),
    NotCopied(String),
    Copied(String),
    Shared(String),
    Unsorted(String),
    Stale(String),
    Unset(String),
    Cached,
}

/// Every edit, the cheapest first.
pub fn all(code: &Code) -> Vec<Edit> {
    let mut edits = Edits { code, found: Vec::new() };
    edits.operators();
    edits.constants();
    edits.values();
    edits.conditions();
    edits.conversions();
    edits.twins();
    edits.missing_guards();
    edits.statements();
    edits.undoing();
    edits.sharing();
    edits.containers();
    edits.blocks();
    edits.borrowed();
    let mut found = edits.found;
    let mut seen = HashSet::new();
    found.sort_by_key(|edit| edit.cost);
    found.retain(|edit| seen.insert(edit.splices.clone()));
    found
}

impl Edit {
    pub fn apply(&self, text: &str) -> String {
        Self::spliced(&self.splices, text, 0..text.len())
    }

    /// That part of the text, with the splices that lie in it.
    pub fn spliced(splices: &[Splice], text: &str, part: Range<usize>) -> String {
        let mut result = String::new();
        let mut done = part.start;
        for Splice { range, text: new } in splices {
            let Some(kept) = text.get(done..range.start).filter(|_| range.end <= part.end) else { continue };
            // A statement that is deleted takes its line with it.
            let ends_line = new.is_empty() && text[range.end..].starts_with('\n');
            result += kept.trim_end_matches([' ', '\t']).strip_suffix('\n').filter(|_| ends_line).unwrap_or(kept);
            result += new;
            done = range.end;
        }
        result + &text[done..part.end]
    }
}

struct Edits<'c, 'a> {
    code: &'c Code<'a>,
    found: Vec<Edit>,
}

impl<'a> Edits<'_, 'a> {
    fn add(&mut self, splices: impl Into<Vec<Splice>>, blamed: Node, cost: u32, fault: Fault) {
        self.add_at(splices, first_line(blamed), cost, fault);
    }

    fn add_at(&mut self, splices: impl Into<Vec<Splice>>, line: usize, cost: u32, fault: Fault) {
        let mut splices: Vec<Splice> = splices.into();
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        if splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start) {
            self.found.push(Edit { splices, cost, line, fault });
        }
    }

    /// Puts another expression in the place of this one.
    fn replace(&mut self, node: Node<'a>, text: impl Into<String>, cost: u32) {
        let text = text.into();
        let is_tested = node
            .ancestors()
            .take_while(|it| !it.is(Construct::Block))
            .any(|it| it.test().is_some_and(|test| test.holds(node) && !self.code.recurses_in(test)));
        // To hand the search another input may make up for a fault, but is seldom what was meant.
        let cost = if self.code.hands_on_input(node) { cost + 14 } else { cost };
        if text != self.code.text(node) {
            self.add([Splice::of(node, text)], node, cost, if is_tested { Fault::Test } else { Fault::Value });
        }
    }

    /// The same for a sum or a product, which gets brackets where it needs them.
    fn replace_by_sum(&mut self, node: Node<'a>, text: String, cost: u32) {
        let binds_tighter = node.parent().is_some_and(|parent| match parent.sides() {
            Some([_, sign, right]) if self.code.text(sign) == "-" => right == node,
            Some([_, sign, _]) => matches!(self.code.text(sign), "*" | "/" | "//" | "%" | "<<" | ">>"),
            None => parent.is(Construct::Unary) || parent.kind() == "cast_expression",
        });
        self.replace(node, if binds_tighter { format!("({text})") } else { text }, cost);
    }
}

impl Splice {
    fn of(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.byte_range(), text: text.into() }
    }
}

#[cfg(test)]
mod tests;
