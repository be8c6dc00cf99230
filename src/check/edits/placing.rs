//! Adding and removing whole statements, laid out as the code around them is.

use tree_sitter::Node;

use super::{Edit, Splice};
use crate::check::code::{Code, Construct, Constructs};
use crate::syntax::Syntax;

impl<'a> Code<'a> {
    pub(super) fn after(&self, statement: Node<'a>, new: &str) -> Splice {
        if !is_in_block(statement) {
            return Splice::of(statement, format!("{{ {} {new} }}", self.text(statement)));
        }
        let rest = self.source.text[statement.end_byte()..].lines().next().unwrap_or_default();
        let ends_line = rest.trim().is_empty() || rest.trim().starts_with(self.pick("#", "//", "//"));
        if !ends_line || !self.begins_line(statement) {
            return insertion(statement.end_byte(), format!("{}{new}", self.pick("; ", " ", " ")));
        }
        insertion(statement.end_byte() + rest.len(), self.indented(statement, &format!("\n{new}")))
    }

    pub(super) fn before(&self, statement: Node<'a>, new: &str) -> Splice {
        if !is_in_block(statement) {
            return Splice::of(statement, format!("{{ {new} {} }}", self.text(statement)));
        }
        let gap = if self.begins_line(statement) { "\n" } else { self.pick("; ", " ", " ") };
        insertion(statement.start_byte(), self.indented(statement, &format!("{new}{gap}")))
    }

    pub(super) fn instead(&self, statement: Node<'a>, new: &str) -> Splice {
        let needs_braces = !is_in_block(statement) && new.contains('\n');
        Splice::of(statement, self.indented(statement, &if needs_braces { format!("{{ {new} }}") } else { new.into() }))
    }

    pub(super) fn deleted(&self, statement: Node<'a>) -> Splice {
        let is_alone = statement.parent().is_some_and(|block| block.statements().len() == 1);
        let is_needed = !is_in_block(statement) || (is_alone && self.syntax == Syntax::Python);
        Splice::of(statement, if is_needed { self.pick("pass", "{}", "{}") } else { "" })
    }

    /// A statement's text as it would stand at the margin.
    pub(super) fn lifted(&self, statement: Node<'a>) -> String {
        self.text(statement).replace(&format!("\n{}", self.indent(statement)), "\n")
    }

    fn indented(&self, like: Node<'a>, text: &str) -> String {
        text.replace('\n', &format!("\n{}", self.indent(like)))
    }

    fn begins_line(&self, statement: Node<'a>) -> bool {
        self.indent(statement).len() == statement.start_position().column
    }

    /// Splices that add or move a declaration only work as one, together with all that is in its scope.
    pub(super) fn as_one(&self, mut splices: Vec<Splice>, block: Node<'a>) -> [Splice; 1] {
        splices.sort_by_key(|splice| splice.range.start);
        let start = splices.iter().map(|it| it.range.start).fold(block.start_byte(), usize::min);
        let end = splices.iter().map(|it| it.range.end).fold(block.end_byte(), usize::max);
        [Splice { range: start..end, text: Edit::spliced(&splices, &self.source.text, start..end) }]
    }
}

fn is_in_block(statement: Node) -> bool {
    statement.parent().is_some_and(|parent| parent.is(Construct::Block))
}

fn insertion(at: usize, text: String) -> Splice {
    Splice { range: at..at, text }
}

/// The statements of the same block that come before this one, and those that come after it.
pub fn neighbours(statement: Node) -> (Vec<Node>, Vec<Node>) {
    let all = statement.parent().filter(|_| is_in_block(statement)).map(Node::statements).unwrap_or_default();
    all.into_iter().filter(|&it| it != statement).partition(|it| it.start_byte() < statement.start_byte())
}
