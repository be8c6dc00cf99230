//! The statements of a file, by their lines.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::condition::Condition;
use super::expression::item_access;
use crate::languages::Source;
use crate::languages::tree::{Construct, Node, Part, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Continue,
    Break,
    Return,
}

/// An `if`, a `while` or a `for`.
pub struct Branching {
    /// `None` for a `for`.
    pub test: Option<Condition>,
    pub body: RangeInclusive<usize>,
    /// In some languages, a body on the line of its test is no step of its own.
    pub body_takes_no_step: bool,
    /// The last statement of the body, if it is a jump. A `return` counts only if it has no value.
    pub ends_with: Option<Jump>,
}

pub struct Loop {
    pub lines: RangeInclusive<usize>,
    pub variables: Vec<String>,
    /// The variable that it begins at: `start` in `for i in range(start, n)` or `for (int i = start; ...`.
    pub start: Option<String>,
    /// The variables that its body assigns before its first `if`.
    pub early_locals: Vec<String>,
}

/// A place where a variable is indexed by plain variables, such as `board[r][c]`.
struct Indexing {
    name: String,
    indexes: Vec<String>,
    is_assigned: bool,
}

/// The maps have the first of each kind on its line.
#[derive(Default)]
pub struct Statements {
    pub branchings: BTreeMap<usize, Branching>,
    pub loops: BTreeMap<usize, Loop>,
    pub jumps: BTreeMap<usize, Jump>,
    pub definitions: BTreeMap<usize, String>,
    /// The `return` of `if key in table: return table[key]`, with the table's name.
    pub lookups: BTreeMap<usize, String>,
    /// Those that are assigned to come first.
    indexings: Vec<Indexing>,
}

impl Statements {
    pub fn of(source: &Source) -> Self {
        let tree = Tree::of(source.clone());
        let mut found = Self::default();
        for node in Node::root(&tree).descendants() {
            found.note(node);
        }
        found.indexings.sort_by_key(|indexing| !indexing.is_assigned);
        found
    }

    fn note(&mut self, node: Node) {
        let line = node.line();
        if let Some(branching) = branching(node) {
            self.branchings.entry(line).or_insert(branching);
        }
        if node.is_loop() {
            self.loops.entry(line).or_insert_with(|| loop_of(node));
        }
        if let Some(jump) = jump(node) {
            self.jumps.entry(line).or_insert(jump);
        }
        if let Some(name) = defined_name(node) {
            self.definitions.insert(line, name.to_string());
        }
        if let Some(table) = looked_up_table(node) {
            self.lookups.insert(line, table.to_string());
        }
        self.indexings.extend(indexing(node));
    }

    /// The indexes at each place where this variable has some: `r` and `c` for `board[r][c]`.
    pub fn indexes_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a [String]> {
        self.indexings.iter().filter(move |it| it.name == bare(name)).map(|it| &it.indexes[..])
    }

    /// The variable of the first loop that begins at `start`.
    pub fn loop_from(&self, start: &str) -> Option<&str> {
        let found = self.loops.values().find(|it| it.start.as_deref() == Some(start))?;
        found.variables.first().map(String::as_str)
    }

    /// The first line of the innermost loop that holds this one.
    pub fn loop_around(&self, line: usize) -> Option<usize> {
        self.loops.range(..=line).rev().find(|(_, it)| it.lines.contains(&line)).map(|(&first, _)| first)
    }
}

/// A member's name without its object.
fn bare(name: &str) -> &str {
    name.rsplit(['.', '>']).next().unwrap_or(name)
}

fn branching(node: Node) -> Option<Branching> {
    let test = match node.construct() {
        Construct::If | Construct::While => Some(Condition::of(node.test()?)),
        Construct::For | Construct::ForEach => None,
        _ => return None,
    };
    let block = node.part(Part::Body)?;
    let statements = node.body();
    // A brace on the line of the test is not part of the body.
    let first_line = statements.first().unwrap_or(&block).line();
    Some(Branching {
        test,
        body: first_line..=block.last_line(),
        body_takes_no_step: !node.language().has_braces() && first_line == node.line(),
        ends_with: statements.last().filter(|last| last.returned().is_none()).and_then(|&last| jump(last)),
    })
}

fn jump(node: Node) -> Option<Jump> {
    match node.construct() {
        Construct::Continue => Some(Jump::Continue),
        Construct::Return => Some(Jump::Return),
        Construct::Break => {
            let left = node.ancestors().find(|around| around.is_loop() || around.is(Construct::Switch))?;
            left.is_loop().then_some(Jump::Break)
        }
        _ => None,
    }
}

fn defined_name(node: Node<'_>) -> Option<Node<'_>> {
    let is_definition = node.is(Construct::Function) || node.is(Construct::Class);
    // Where there are braces, a definition does not run.
    if is_definition && !node.language().has_braces() { node.part(Part::Name) } else { None }
}

fn looked_up_table(node: Node<'_>) -> Option<&str> {
    let mut table = item_access(node.returned()?)?.0;
    while let Some((whole, _)) = item_access(table) {
        table = whole;
    }
    let test = node.statements_around().next().filter(|around| around.is(Construct::If))?.test()?;
    (test.mentions(table.text()) && node.earlier().is_empty()).then(|| table.text())
}

fn indexing(node: Node) -> Option<Indexing> {
    let (mut whole, last) = item_access(node)?;
    let mut indexes = vec![last];
    while let Some((outer, index)) = item_access(whole) {
        whole = outer;
        indexes.insert(0, index);
    }
    let indexes = indexes.into_iter().map_while(index_variable).collect();
    Some(Indexing { name: bare(whole.text()).into(), indexes, is_assigned: node.is_assigned() })
}

/// The variable that serves as the index. For a slice, it is the one that the slice begins at.
fn index_variable(index: Node) -> Option<String> {
    let first = if index.is(Construct::Slice) { *index.pieces().first()? } else { index };
    first.is(Construct::Name).then(|| first.to_string())
}

fn names_in(node: Node) -> Vec<String> {
    node.descendants().filter(|name| name.is(Construct::Name)).map(|name| name.to_string()).collect()
}

/// The target and the value of an assignment, or of a declaration that has a value.
fn target_and_value(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match node.assignment() {
        Some((target, _, value)) => Some((target, value)),
        None if node.is(Construct::Declarator) => node.part(Part::Name).zip(node.part(Part::Value)),
        None => None,
    }
}

fn loop_of(node: Node) -> Loop {
    let mut variables = Vec::new();
    let mut start = None;
    if node.is(Construct::ForEach) {
        variables = node.part(Part::Name).map(names_in).unwrap_or_default();
        let range = node.part(Part::Items).filter(|items| items.calls_one_of(node.idioms().library.ranges));
        if let Some([first, _, ..]) = range.map(Node::arguments).as_deref() {
            start = Some(first.to_string());
        }
    } else if node.is(Construct::For)
        && let Some(first) = node.first_child().filter(|first| !first.is_part(Part::Body))
        && let Some((variable, value)) = first.descendants().find_map(target_and_value)
    {
        variables = names_in(variable);
        start = Some(value.to_string());
    } else if let Some(test) = node.test() {
        variables.extend(names_in(test).into_iter().next());
    }
    let early = node.body().into_iter().take_while(|statement| !statement.is(Construct::If));
    let targets = early.flat_map(Node::descendants).filter_map(target_and_value).map(|(target, _)| target);
    let early_locals = targets.filter(|target| !target.is(Construct::Index)).flat_map(names_in).collect();
    Loop { lines: node.line()..=node.last_line(), variables, start, early_locals }
}
