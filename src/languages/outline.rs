//! What a file holds.

use std::ops::Range;

use tree_sitter::Node;

use crate::values::Function;
use crate::words::t;

/// The class that LeetCode asks for.
pub const SOLUTION: &str = "Solution";

#[derive(Clone, Debug, Default)]
pub struct FileOutline {
    /// Those that could be called from outside, in the order of the text.
    pub functions: Vec<Function>,
    /// Its `main`, or its top-level calls. A file that has any can run as a whole program.
    pub program: Vec<Range<usize>>,
    /// Every class named `Solution` but the last.
    pub superseded: Vec<Range<usize>>,
}

impl FileOutline {
    /// An outline that so far knows only the classes named `Solution`.
    pub(super) fn with_solutions<'a>(solutions: impl Iterator<Item = Node<'a>>) -> Self {
        let mut superseded: Vec<_> = solutions.map(|class| class.byte_range()).collect();
        superseded.pop();
        Self { superseded, ..Self::default() }
    }

    pub fn is_superseded(&self, node: Node) -> bool {
        self.superseded.binary_search_by_key(&node.start_byte(), |class| class.start).is_ok()
    }

    /// What must not be compiled.
    pub(super) fn left_out(&self, is_whole_program: bool) -> Vec<Range<usize>> {
        let mut ranges = self.superseded.clone();
        if !is_whole_program {
            ranges.extend_from_slice(&self.program);
        }
        ranges
    }
}

/// What the user is told of the top-level statements, on these lines, that do not run when we call a function.
pub fn left_out_note(lines: &[usize]) -> Option<String> {
    const MOST_LINES_NAMED: usize = 5;
    let mut named: Vec<String> = lines.iter().map(usize::to_string).collect();
    named.dedup();
    let count = named.len();
    if count > MOST_LINES_NAMED {
        named.truncate(MOST_LINES_NAMED);
        named.push("...".into());
    }
    (count > 0).then(|| t!("entry-left-out", count = count, lines = named.join(", ")))
}
