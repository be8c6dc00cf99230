//! Getting about in a [`Tree`]. A node prints as its text.

use std::fmt;
use std::ops::Range;

use super::construct::{Construct, Part};
use super::flat::{Entry, Tree};
use crate::languages::Language;
use crate::languages::idioms::Idioms;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

/// What it is, and where.
impl<'a> Node<'a> {
    pub fn root(tree: &'a Tree) -> Self {
        Self { tree, index: 0 }
    }

    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { tree: self.tree, index }
    }

    pub fn language(self) -> Language {
        self.tree.source.language
    }

    pub fn idioms(self) -> &'static Idioms {
        self.language().idioms()
    }

    pub fn construct(self) -> Construct {
        self.entry().construct
    }

    pub fn is(self, construct: Construct) -> bool {
        self.construct() == construct
    }

    /// Whether its parent is that construct.
    pub fn is_in(self, construct: Construct) -> bool {
        self.parent().is_some_and(|parent| parent.is(construct))
    }

    pub fn file_text(self) -> &'a str {
        &self.tree.source.text
    }

    pub fn text(self) -> &'a str {
        self.file_text().get(self.range()).unwrap_or_default()
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn start(self) -> usize {
        self.entry().range.start
    }

    pub fn end(self) -> usize {
        self.entry().range.end
    }

    /// The line's number, from 1.
    pub fn line(self) -> usize {
        self.entry().first_line
    }

    pub fn last_line(self) -> usize {
        self.entry().last_line
    }

    /// What stands before it on its first line.
    pub fn line_before(self) -> &'a str {
        self.file_text()[..self.start()].rsplit('\n').next().unwrap_or_default()
    }

    /// The spaces that begin its first line.
    pub fn indent(self) -> &'a str {
        let before = self.line_before();
        &before[..before.len() - before.trim_start_matches([' ', '\t']).len()]
    }
}

/// Its relatives.
impl<'a> Node<'a> {
    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// The nodes around it, from its parent up.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its children, with the punctuation, keywords and operators among them.
    pub fn pieces(self) -> Vec<Self> {
        self.entry().children.iter().map(|&index| self.at(index)).collect()
    }

    pub fn is_token(self) -> bool {
        self.entry().is_token
    }

    pub fn children(self) -> Vec<Self> {
        self.pieces().into_iter().filter(|piece| !piece.is_token()).collect()
    }

    pub fn first_child(self) -> Option<Self> {
        self.children().first().copied()
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().after).map(move |index| self.at(index)).filter(|node| !node.is_token())
    }

    /// The same without the insides of nested functions, which do not run as part of it.
    pub fn within(self) -> impl Iterator<Item = Self> {
        let owner = if self.is(Construct::Function) { Some(self) } else { self.function() };
        self.descendants().filter(move |node| node.function() == owner)
    }

    pub fn holds(self, other: Node) -> bool {
        (self.index..self.entry().after).contains(&other.index)
    }

    pub fn parts(self, wanted: Part) -> impl Iterator<Item = Self> {
        self.entry().parts.iter().filter(move |(part, _)| *part == wanted).map(move |&(_, index)| self.at(index))
    }

    pub fn part(self, wanted: Part) -> Option<Self> {
        self.parts(wanted).next()
    }

    /// Whether it is that part of its parent.
    pub fn is_part(self, part: Part) -> bool {
        self.parent().is_some_and(|parent| parent.parts(part).any(|other| other == self))
    }

    /// The function that it is in.
    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is(Construct::Function))
    }

    /// The statements that it is in, from the innermost out to its function.
    pub fn statements_around(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|node| !node.is(Construct::Function)).filter(|node| node.is_statement())
    }

    pub fn loop_around(self) -> Option<Self> {
        self.statements_around().find(|node| node.is_loop())
    }
}

/// Statements.
impl<'a> Node<'a> {
    pub fn is_loop(self) -> bool {
        matches!(self.construct(), Construct::While | Construct::For | Construct::ForEach)
    }

    pub fn is_jump(self) -> bool {
        matches!(self.construct(), Construct::Return | Construct::Break | Construct::Continue)
    }

    pub fn is_else_if(self) -> bool {
        self.is(Construct::If) && (self.is_part(Part::Else) || self.is_in(Construct::Else))
    }

    /// Whether it is a statement that does something. The start of a `for` and an `else if` are only parts of one.
    pub fn is_statement(self) -> bool {
        match self.construct() {
            Construct::If => !self.is_else_if(),
            Construct::Declaration => !self.is_in(Construct::For) || self.is_part(Part::Body),
            Construct::Simple | Construct::Switch | Construct::Statement => true,
            _ => self.is_loop() || self.is_jump(),
        }
    }

    /// The statements under a function, a loop, an `if` or an `else`.
    pub fn body(self) -> Vec<Self> {
        match self.part(Part::Body) {
            Some(block) if block.is(Construct::Block) => block.children(),
            Some(only) => vec![only],
            None => Vec::new(),
        }
    }

    fn in_same_block(self) -> Vec<Self> {
        self.parent().filter(|parent| parent.is(Construct::Block)).map(Self::children).unwrap_or_default()
    }

    /// The statements of its block that come before it.
    pub fn earlier(self) -> Vec<Self> {
        self.in_same_block().into_iter().filter(|other| other.index < self.index).collect()
    }

    pub fn later(self) -> Vec<Self> {
        self.in_same_block().into_iter().filter(|other| other.index > self.index).collect()
    }

    /// The test of an `if` or a loop, without its brackets.
    pub fn test(self) -> Option<Self> {
        let test = self.part(Part::Test)?;
        if test.is(Construct::Brackets) { test.children().pop() } else { Some(test) }
    }

    /// The `if` or loop whose whole test this is.
    pub fn tested_by(self) -> Option<Self> {
        self.ancestors().take(2).find(|owner| owner.test() == Some(self))
    }

    /// The `i` and the `0` of `for (i = 0; ...)`, a loop that declares no variable of its own.
    pub fn assigned_counter(self) -> Option<(Self, Self)> {
        let first = self.first_child()?;
        let is_start = self.is(Construct::For) && !self.file_text()[self.start()..first.start()].contains(';');
        match first.assignment() {
            Some((counter, "=", value)) if is_start => Some((counter, value)),
            _ => None,
        }
    }

    /// The expression of a statement that is nothing else.
    pub fn action(self) -> Option<Self> {
        if self.is(Construct::Simple) { self.first_child() } else { None }
    }

    /// What a `return` returns.
    pub fn returned(self) -> Option<Self> {
        if self.is(Construct::Return) { self.first_child() } else { None }
    }
}

/// Expressions.
impl<'a> Node<'a> {
    /// The two sides of an operator, and the sign between them. A strict comparison has the sign of a plain one.
    pub fn operation(self) -> Option<(Self, &'a str, Self)> {
        match (self.construct(), &self.entry().children[..]) {
            (Construct::Binary, &[left, sign, right]) => {
                let sign = match self.at(sign).text() {
                    "===" => "==",
                    "!==" => "!=",
                    sign => sign,
                };
                Some((self.at(left), sign, self.at(right)))
            }
            _ => None,
        }
    }

    /// The target of an assignment, its sign and its value.
    pub fn assignment(self) -> Option<(Self, &'a str, Self)> {
        match (self.construct(), &self.entry().children[..]) {
            (Construct::Assignment, &[target, .., sign, value]) => {
                Some((self.at(target), self.at(sign).text(), self.at(value)))
            }
            _ => None,
        }
    }

    /// The sign of an operator, which is empty for any other node.
    pub fn sign(self) -> &'a str {
        self.operation().map_or("", |(_, sign, _)| sign)
    }

    /// Whether it joins two tests with "and" or "or".
    pub fn is_logical(self) -> bool {
        let words = &self.idioms().words;
        self.sign() == words.and || self.sign() == words.or
    }

    /// What is indexed, and the index.
    pub fn indexed(self) -> Option<(Self, Self)> {
        if self.is(Construct::Index) { self.receiver().zip(self.part(Part::Value)) } else { None }
    }

    /// The grid, the row and the column of `grid[row][column]`.
    pub fn cell(self) -> Option<(Self, Self, Self)> {
        let (line, column) = self.indexed()?;
        let (grid, row) = line.indexed()?;
        Some((grid, row, column))
    }

    /// What stands before the dot of a call or a member, or before an index.
    pub fn receiver(self) -> Option<Self> {
        self.part(Part::Receiver)
    }

    /// The name that a call calls, which is empty for any other node.
    pub fn called_name(self) -> &'a str {
        if self.is(Construct::Call) { self.part(Part::Name).map_or("", Self::text) } else { "" }
    }

    pub fn calls_one_of(self, names: &[&str]) -> bool {
        names.contains(&self.called_name())
    }

    pub fn arguments(self) -> Vec<Self> {
        let list = self.children().into_iter().find(|child| child.is(Construct::Arguments));
        list.map(Self::children).unwrap_or_default()
    }

    /// The call of which this is an argument.
    pub fn passed_to(self) -> Option<Self> {
        if self.is_in(Construct::Arguments) { self.parent()?.parent() } else { None }
    }

    /// Whether it is given a new value here.
    pub fn is_assigned(self) -> bool {
        let is_target = |parent: Self| parent.assignment().is_some_and(|(target, ..)| target == self);
        self.is_in(Construct::Increment) || self.is_in(Construct::Targets) || self.parent().is_some_and(is_target)
    }

    pub fn mentions(self, name: &str) -> bool {
        self.descendants().any(|node| node.text() == name)
    }
}
