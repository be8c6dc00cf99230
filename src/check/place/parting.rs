//! Where a run parts from the run of its mended copy.

use std::collections::HashMap;

use similar::TextDiff;

use crate::check::recording::Step;

/// Indexes into the user's own steps. Each is `None` if the two runs agree for as long as they were recorded.
#[derive(Default)]
pub struct Parting {
    /// The first step that changes a variable in another way, or is on another line.
    pub in_values: Option<usize>,
    /// The last step before the two go on to different lines.
    pub in_course: Option<usize>,
}

pub fn parting(own: &[Step], own_text: &str, mended: &[Step], mended_text: &str) -> Parting {
    let old_lines = old_lines(own_text, mended_text);
    let is_old = |step: &&Step| old_lines.contains_key(&step.line());
    let is_on_same_line = |own: &Step, mended: &Step| old_lines.get(&mended.line()) == Some(&own.line());
    let does_the_same = |own: &Step, mended: &Step| is_on_same_line(own, mended) && own.does_the_same_as(mended);
    // A new line that changes nothing is no difference.
    let mut with_effects = own.iter().zip(mended.iter().filter(|step| is_old(step) || step.changes_anything()));
    let mut on_old_lines = own.iter().zip(mended.iter().filter(is_old));
    Parting {
        in_values: with_effects.position(|(own, mended)| !does_the_same(own, mended)),
        in_course: on_old_lines.position(|(own, mended)| !is_on_same_line(own, mended)).map(|it| it.saturating_sub(1)),
    }
}

/// For each line of the new text that the old one had, or that replaces one of its lines, the number of that line.
fn old_lines(old: &str, new: &str) -> HashMap<usize, usize> {
    let diff = TextDiff::from_lines(old, new);
    diff.ops().iter().flat_map(|op| op.new_range().zip(op.old_range())).map(|(new, old)| (new + 1, old + 1)).collect()
}
