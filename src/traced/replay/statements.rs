//! What the source says that the log does not: which lines are tests and loops, and which variables index which.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::syntax::Syntax;
use crate::traced::Source;
use crate::traced::nodes::{children, descendants, first_line, last_line};
use crate::words::shortened;

const LONGEST_TEST: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    Continue,
    Break,
    Return,
}

/// An `if`, a `while` or a `for`.
pub struct Branching {
    /// `None` for a `for`.
    pub test: Option<String>,
    pub body: RangeInclusive<usize>,
    /// In some languages, a body on the line of its test is no step of its own.
    pub body_takes_no_step: bool,
}

/// The first of each on its line.
#[derive(Default)]
pub struct Statements {
    text: String,
    pub branchings: BTreeMap<usize, Branching>,
    pub jumps: BTreeMap<usize, Jump>,
    pub definitions: BTreeMap<usize, String>,
}

impl Statements {
    /// The three grammars name these nodes alike.
    pub fn of(source: &Source) -> Self {
        let mut found = Self { text: source.text.clone(), ..Self::default() };
        for node in descendants(source.tree.root_node()) {
            let line = first_line(node);
            let test = match node.kind() {
                "if_statement" | "elif_clause" | "while_statement" => Some(source.field(node, "condition")),
                "for_statement" | "for_range_loop" | "enhanced_for_statement" => None,
                kind => {
                    found.note(source, kind, node);
                    continue;
                }
            };
            let body = node.child_by_field_name("consequence").or_else(|| node.child_by_field_name("body"));
            let Some(body) = body else { continue };
            // A brace on the line of the test is not part of the body.
            let inside = children(body).into_iter().next().filter(|_| source.text_of(body).starts_with('{'));
            let body = first_line(inside.unwrap_or(body))..=last_line(body);
            let test = test.map(|test| {
                let is_bracketed = source.syntax != Syntax::Python;
                let inner = test.strip_prefix('(').and_then(|test| test.strip_suffix(')')).filter(|_| is_bracketed);
                shortened(&inner.unwrap_or(test).split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_TEST)
            });
            found.branchings.entry(line).or_insert(Branching {
                test,
                body_takes_no_step: source.syntax == Syntax::Python && *body.start() == line,
                body,
            });
        }
        found
    }

    pub fn indexes_of(&self, name: &str) -> Vec<Vec<&str>> {
        indexes(&self.text, name)
    }

    pub fn loop_from(&self, start: &str) -> Option<&str> {
        loop_from(&self.text, start)
    }

    fn note(&mut self, source: &Source, kind: &str, node: tree_sitter::Node) {
        let jump = match kind {
            "continue_statement" => Jump::Continue,
            "break_statement" if leaves_a_loop(node) => Jump::Break,
            "return_statement" => Jump::Return,
            "function_definition" | "class_definition" => {
                let name = Some(source.field(node, "name")).filter(|name| !name.is_empty());
                return self.definitions.extend(name.map(|name| (first_line(node), name.into())));
            }
            _ => return,
        };
        self.jumps.entry(first_line(node)).or_insert(jump);
    }
}

/// A `break` may also leave a `switch`.
fn leaves_a_loop(node: tree_sitter::Node) -> bool {
    let mut around = std::iter::successors(node.parent(), tree_sitter::Node::parent).map(|node| node.kind());
    let nearest = around.find(|kind| ["for_", "while_", "do_", "switch_"].iter().any(|word| kind.contains(word)));
    nearest.is_some_and(|kind| !kind.starts_with("switch_"))
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// For each place where `name` is indexed by plain variables, those variables: `r` and `c` for `board[r][c]`. The
/// places that are assigned to come first.
pub fn indexes<'a>(text: &'a str, name: &str) -> Vec<Vec<&'a str>> {
    let mut found = Vec::new();
    for (at, _) in text.match_indices(name).filter(|&(at, _)| !text[..at].ends_with(is_in_name)) {
        let mut rest = &text[at + name.len()..];
        let mut names = Vec::new();
        while let Some(inside) = ["[", ".get(", ".charAt("].iter().find_map(|open| rest.strip_prefix(open)) {
            let (index, after) = inside.split_at(inside.find(|it| !is_in_name(it)).unwrap_or(inside.len()));
            let Some(after) = after.strip_prefix([']', ')', ':']) else { break };
            names.push(index);
            rest = after;
        }
        let is_assigned = rest.trim_start().strip_prefix('=').is_some_and(|rest| !rest.starts_with('='));
        found.push((!is_assigned, names));
    }
    found.sort_by_key(|&(is_only_read, _)| is_only_read);
    found.into_iter().map(|(_, names)| names).collect()
}

/// The variable of a loop that begins at `start`: `i` in `for i in range(start, n)` or `for (int i = start; ...`.
pub fn loop_from<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let forms = [format!("in range({start},"), format!("= {start};"), format!("={start};")];
    let mut loops = text.lines().filter(|line| line.contains("for"));
    let (before, _) = loops.find_map(|line| forms.iter().find_map(|form| line.split_once(form)))?;
    before.trim_end().rsplit(|it| !is_in_name(it)).next()
}
