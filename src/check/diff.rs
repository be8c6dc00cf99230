//! A fix as a unified diff that `patch` can apply to the file as it was saved, and as a whole file.

use similar::{ChangeTag, TextDiff};

use crate::files;
use crate::languages::Source;

const CONTEXT_LINES: usize = 3;
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Diff {
    pub text: String,
    /// A diff is UTF-8, so `patch` cannot match it to lines that were saved as other bytes.
    pub applies: bool,
}

pub fn between(old: &Source, new: &Source) -> Diff {
    let saved = std::fs::read(&old.path).unwrap_or_default();
    unified(&old.path.display().to_string(), &saved, &old.text, &new.text)
}

/// The new text with the line ends and the encoding of the old file, but for UTF-16, which becomes UTF-8.
pub fn fixed_file(old: &Source, new: &Source) -> Vec<u8> {
    let saved = std::fs::read(&old.path).unwrap_or_default();
    let (saved_text, encoding) = files::decode_with_encoding(&saved);
    let text = if saved_text.contains("\r\n") { new.text.replace('\n', "\r\n") } else { new.text.clone() };
    let (bytes, _, _) = encoding.encode(&text);
    let mark = if saved.starts_with(UTF8_MARK) { UTF8_MARK } else { &[] };
    [mark, &bytes].concat()
}

/// `old` and `new` have plain line ends and no byte order mark, whatever the `saved` bytes have.
fn unified(name: &str, saved: &[u8], old: &str, new: &str) -> Diff {
    // Only a tab tells `patch` where a name with spaces ends.
    let name = if name.contains(' ') { format!("{name}\t") } else { name.into() };
    let write = |before: &str, after: &str, context| {
        TextDiff::from_lines(before, after).unified_diff().context_radius(context).header(&name, &name).to_string()
    };
    let before = String::from_utf8_lossy(saved);
    if let Some(after) = edited_as_saved(&before, old, new) {
        // In an older encoding, a comment nearby would not match as context.
        let is_utf8 = str::from_utf8(saved).is_ok();
        let text = write(&before, &after, if is_utf8 { CONTEXT_LINES } else { 0 });
        if is_utf8 || !text.contains(char::REPLACEMENT_CHARACTER) {
            return Diff { text, applies: true };
        }
    }
    Diff { text: write(old, new, CONTEXT_LINES), applies: false }
}

/// The saved text with the same lines changed. `None` if its lines are not those of `old`, as in UTF-16.
fn edited_as_saved(saved: &str, old: &str, new: &str) -> Option<String> {
    let saved_lines: Vec<&str> = saved.split_inclusive('\n').collect();
    if saved_lines.len() != old.lines().count() || saved.contains('\0') {
        return None;
    }
    let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let mut edited = String::new();
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(index)) => edited += saved_lines[index],
            (ChangeTag::Insert, _) => edited += &change.value().replace('\n', line_end),
            _ => {}
        }
    }
    Some(edited)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str = "# 好\nx = 1\n";
    const NEW: &str = "# 好\nx = 2\n";

    #[test]
    fn it_keeps_to_the_file_as_it_was_saved() {
        let with_mark = unified("my file.py", "\u{feff}# 好\r\nx = 1\r\n".as_bytes(), OLD, NEW);
        let expected = "--- my file.py\t\n+++ my file.py\t\n@@ -1,2 +1,2 @@\n \u{feff}# 好\r\n-x = 1\r\n+x = 2\r\n";
        assert_eq!((with_mark.text.as_str(), with_mark.applies), (expected, true));
        let gbk = unified("a.py", b"# \xba\xc3\nx = 1\n", OLD, NEW);
        assert_eq!((gbk.text.as_str(), gbk.applies), ("--- a.py\n+++ a.py\n@@ -2 +2 @@\n-x = 1\n+x = 2\n", true));
    }

    #[test]
    fn it_knows_when_patch_cannot_apply_it() {
        let utf16: Vec<u8> = format!("\u{feff}{OLD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(!unified("a.py", &utf16, OLD, NEW).applies);
        let on_changed_line = unified("a.py", b"x = 1 # \xba\xc3\n", "x = 1 # 好\n", "x = 2 # 好\n");
        assert!(!on_changed_line.applies && on_changed_line.text.contains("+x = 2 # 好"));
    }
}
