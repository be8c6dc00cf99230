//! A faulty listing as its author would have left it: with no mark on the bug, and no comment where a line is missing.

use std::ops::RangeInclusive;

use super::{Line, Listing};

impl Listing {
    /// Also returns where the bug is in it: a wrong line, or the lines on either side of a missing one.
    pub fn unmarked(self) -> (Self, Vec<RangeInclusive<usize>>) {
        let mut lines = Vec::<Line>::new();
        let mut bug_lines = Vec::new();
        for line in self.lines {
            let next = lines.len();
            if line.faulty && !line.does_something() {
                // A forgotten undo is still a step, and needs a line to be shown on.
                if let Some(above) = lines.last_mut() {
                    above.tags.extend(&line.tags);
                }
                bug_lines.push(next.saturating_sub(1)..=next);
            } else {
                if line.faulty {
                    bug_lines.push(next..=next);
                }
                lines.push(Line { faulty: false, ..line });
            }
        }
        (Self { lines, ..self }, bug_lines)
    }
}
