//! Changing a source text without moving a line, so that a compiler's errors and a crash name the user's own lines.

use std::ops::Range;

use tree_sitter::Node;

pub struct Rewrite<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    /// What is inserted at one place appears in the order in which it was inserted.
    pub fn insert(&mut self, at: usize, code: impl Into<String>) {
        self.replace(at..at, code);
    }

    pub fn before(&mut self, node: Node, code: impl Into<String>) {
        self.insert(node.start_byte(), code);
    }

    pub fn after(&mut self, node: Node, code: impl Into<String>) {
        self.insert(node.end_byte(), code);
    }

    /// The line ends within the range stay, and any other change within it is dropped.
    pub fn replace(&mut self, range: Range<usize>, code: impl Into<String>) {
        self.changes.push((range, code.into()));
    }

    pub fn finish(mut self) -> String {
        self.changes.sort_by_key(|(range, _)| range.start);
        let mut result = String::new();
        let mut done = 0;
        for (range, code) in &self.changes {
            // A change that lies within an earlier one has no text before it.
            let Some(kept) = self.text.get(done..range.start) else { continue };
            let Some(gone) = self.text.get(range.clone()) else { continue };
            result.push_str(kept);
            result.push_str(&code.replace('\n', " "));
            result.extend(gone.matches('\n'));
            done = range.end;
        }
        result + &self.text[done..]
    }
}
