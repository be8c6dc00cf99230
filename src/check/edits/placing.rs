//! Adding and removing whole statements, laid out as the code around them is.

use super::edit::Splice;
use crate::languages::tree::{Construct, Node};

pub fn after(statement: Node, new: &str) -> Splice {
    if !statement.is_in(Construct::Block) {
        return Splice::of(statement, format!("{{ {statement} {new} }}"));
    }
    let words = &statement.idioms().words;
    let rest = rest_of_line(statement);
    let ends_line = rest.trim().is_empty() || rest.trim().starts_with(words.comment);
    if ends_line && (begins_line(statement) || statement.earlier().last().is_some_and(|&it| shares_line(it))) {
        Splice::at(statement.end() + rest.len(), indented(statement, &format!("\n{new}")))
    } else {
        Splice::at(statement.end(), format!("{}{new}", words.between_statements))
    }
}

pub fn before(statement: Node, new: &str) -> Splice {
    if !statement.is_in(Construct::Block) {
        return Splice::of(statement, format!("{{ {new} {statement} }}"));
    }
    let gap = if begins_line(statement) { "\n" } else { statement.idioms().words.between_statements };
    Splice::at(statement.start(), indented(statement, &format!("{new}{gap}")))
}

pub fn instead(statement: Node, new: &str) -> Splice {
    let needs_braces = !statement.is_in(Construct::Block) && new.contains('\n');
    let new = if needs_braces { format!("{{ {new} }}") } else { new.to_owned() };
    Splice::of(statement, indented(statement, &new))
}

/// It takes its line with it, if it has that to itself.
pub fn deleted(node: Node) -> Splice {
    let mut range = node.range();
    let rest = rest_of_line(node);
    if begins_line(node) && rest.trim().is_empty() {
        range.start = range.start.saturating_sub(node.indent().len() + "\n".len());
    } else if rest.starts_with(node.idioms().words.between_statements) {
        range.end += node.idioms().words.between_statements.len();
    }
    Splice { range, text: String::new() }
}

/// To take such a statement away would leave an `if` or a loop with nothing to do.
pub fn stands_alone(statement: Node) -> bool {
    statement.earlier().is_empty() && statement.later().is_empty()
}

/// A statement's text as it would stand at the margin.
pub fn lifted(statement: Node) -> String {
    statement.text().replace(&format!("\n{}", statement.indent()), "\n")
}

fn indented(like: Node, text: &str) -> String {
    text.replace('\n', &format!("\n{}", like.indent()))
}

fn begins_line(node: Node) -> bool {
    node.line_before().trim().is_empty()
}

/// Whether it is one of several statements on a line that has nothing else.
fn shares_line(statement: Node) -> bool {
    let first = statement.earlier().into_iter().find(|it| it.line() == statement.line());
    begins_line(first.unwrap_or(statement))
}

fn rest_of_line<'a>(node: Node<'a>) -> &'a str {
    node.file_text()[node.end()..].lines().next().unwrap_or_default()
}
