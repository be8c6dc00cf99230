//! For code that is missing, a sentence on just what to write and where. A beginner cannot guess either.

use similar::{DiffOp, TextDiff};

use crate::check::edits::Edit;
use crate::words::t;

const MOST_NEW_LINES: usize = 3;

/// `None` unless the edit changes one line, or adds a few at one place.
pub fn what_to_write(edit: &Edit, text: &str) -> Option<String> {
    let mended = edit.apply(text);
    let old: Vec<&str> = text.lines().collect();
    let new: Vec<&str> = mended.lines().collect();
    let diff = TextDiff::from_slices(&old, &new);
    let changes: Vec<&DiffOp> = diff.ops().iter().filter(|change| !matches!(change, DiffOp::Equal { .. })).collect();
    let [change] = changes[..] else { return None };
    let written = &new[change.new_range()];
    if written.is_empty() || written.len() > MOST_NEW_LINES {
        return None;
    }
    let code = written.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ");
    let index = change.old_range().start;
    let line = |index: usize| (index + 1).to_string();
    let lines_up_with = |index: usize| old.get(index).is_some_and(|line| indent(line) == indent(written[0]));
    let position = match change.old_range().len() {
        0 if index > 0 && lines_up_with(index - 1) => t!("place-below", line = line(index - 1)),
        0 if lines_up_with(index) => t!("place-above", line = line(index)),
        1 => return Some(t!("place-rewrite", code = code, line = line(index))),
        _ => return None,
    };
    let is_quoted_already = code == edit.remedy;
    Some(match is_quoted_already {
        true => t!("place-add-it", position = position),
        false => t!("place-add", code = code, position = position),
    })
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}
