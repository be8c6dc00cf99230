//! Paths and values written as in code, and cut short so that a long input never floods a panel.

use super::{Moment, Watchable};
use crate::search::Choice;
use crate::words::shortened;

/// The characters that a tree's node has room for, and those that a sentence or a variable has.
pub const NODE_WIDTH: usize = 15;
const LINE_WIDTH: usize = 32;

/// The start of a text that may be long.
pub fn brief(text: &str) -> String {
    shortened(text, NODE_WIDTH)
}

/// Keeps the last items, since a path changes at its end.
fn tail(items: impl DoubleEndedIterator<Item = String>, separator: &str, room: usize) -> String {
    let mut kept = Vec::new();
    let mut used = 0;
    for item in items.rev() {
        used += item.chars().count();
        if used > room && !kept.is_empty() {
            kept.push("…".into());
            break;
        }
        used += separator.len();
        kept.push(item);
    }
    kept.reverse();
    kept.join(separator)
}

/// `2 + 2 + 3`.
pub fn joined(items: impl IntoIterator<Item: ToString, IntoIter: DoubleEndedIterator>, separator: &str) -> String {
    tail(items.into_iter().map(|item| item.to_string()), separator, LINE_WIDTH)
}

/// `[1, 2]`.
pub fn list(items: impl IntoIterator<Item: ToString, IntoIter: DoubleEndedIterator>) -> String {
    format!("[{}]", joined(items, ", "))
}

/// `"ab"`.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", brief(text))
}

/// A whole path on a tree's node: `1,2` or `a|ab`.
pub fn node(problem: &dyn Watchable, path: &[Choice], separator: &str) -> String {
    tail_of_node(path.iter().map(|&choice| problem.short_label(choice)), separator)
}

/// Any items on a tree's node.
pub fn tail_of_node(items: impl DoubleEndedIterator<Item: ToString>, separator: &str) -> String {
    tail(items.map(|item| item.to_string()), separator, NODE_WIDTH)
}

/// The variables of `for i in range(start, ...)`, then the problem's own.
pub fn with_start_and_i<const N: usize>(
    moment: Moment,
    own: [(&'static str, String); N],
) -> Vec<(&'static str, String)> {
    let mut variables = Vec::new();
    if let Some(frame) = moment.frame {
        variables.push(("start", frame.first.to_string()));
    }
    if let Some(i) = moment.choice {
        variables.push(("i", i.to_string()));
    }
    variables.extend(own);
    variables
}
