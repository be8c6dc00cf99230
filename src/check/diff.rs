//! A fix as a unified diff that `patch` can apply to the file as it was saved.

use similar::{ChangeTag, TextDiff};

use crate::traced::Source;

pub fn between(old: &Source, new: &Source) -> String {
    let saved = std::fs::read(&old.path).unwrap_or_default();
    unified(&old.path.display().to_string(), &saved, &old.text, &new.text)
}

/// `old` and `new` have plain line ends and no byte order mark, whatever the `saved` bytes have.
pub(super) fn unified(name: &str, saved: &[u8], old: &str, new: &str) -> String {
    let as_saved = String::from_utf8_lossy(saved);
    let is_line_for_line = as_saved.lines().count() == old.lines().count() && !saved.contains(&0);
    let before = if is_line_for_line { &as_saved } else { old };
    let lines = Vec::from_iter(before.split_inclusive('\n'));
    let line_end = if before.contains("\r\n") { "\r\n" } else { "\n" };
    let mut after = String::new();
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(index)) => after += lines[index],
            (ChangeTag::Insert, _) => after += &change.value().replace('\n', line_end),
            _ => {}
        }
    }
    // In an older encoding, a comment nearby would not match as context.
    let context = if str::from_utf8(saved).is_ok() { 3 } else { 0 };
    // Only a tab tells `patch` where a name with spaces ends.
    let name = if name.contains(' ') { format!("{name}\t") } else { name.into() };
    TextDiff::from_lines(before, &after).unified_diff().context_radius(context).header(&name, &name).to_string()
}
