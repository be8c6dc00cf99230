//! Text made plain before it is read: one kind of line end, ASCII for its look-alikes, and comments out or in.

use std::borrow::Cow;

use super::marks::is_plain;
use crate::words::half_width;

const DOS_END_OF_FILE: u8 = 0x1a;

/// Line ends become `\n`, and look-alikes become the ASCII that they stand for.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if memchr::memchr3(b'\r', b'\\', DOS_END_OF_FILE, text.as_bytes()).is_some() {
        // Python's `csv` writes CR CR LF on Windows. In source code, `\n` parts the rows of a string.
        for (old, new) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\\n", " "), ("\x1a", "")] {
            if text.contains(old) {
                text = text.replace(old, new).into();
            }
        }
    }
    if text.is_ascii() { text } else { text.replace('…', "...").chars().filter_map(plain_form).collect() }
}

/// `None` for a character that cannot be seen.
fn plain_form(mark: char) -> Option<char> {
    Some(match mark {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='—' | '−' => '-',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if !mark.is_ascii() && mark.is_whitespace() => ' ',
        _ => half_width(mark),
    })
}

/// The text without its `/* comments */`. Their line ends are left, so that line numbers stay.
pub fn without_block_comments(text: &str) -> Cow<'_, str> {
    let mut code = String::new();
    let mut done = 0;
    for start in memchr::memmem::find_iter(text.as_bytes(), "/*") {
        // In `53**7/**6`, the slash parts two rows and the stars are empty cells.
        if start < done || text[..start].ends_with(is_plain) {
            continue;
        }
        let Some((comment, rest)) = text[start + "/*".len()..].split_once("*/") else { break };
        code += &text[done..start];
        code += " ";
        code.extend(comment.matches('\n'));
        done = text.len() - rest.len();
    }
    if done == 0 { text.into() } else { (code + &text[done..]).into() }
}

/// The text without the signs that make comments of its parts.
pub fn uncommented(text: &str) -> String {
    let lines_start_with_star = text.contains(" */");
    let mut text = text.to_owned();
    for sign in ["/**", "/*", "*/", "//", " # "] {
        text = text.replace(sign, " ");
    }
    let mut plain = String::new();
    for line in text.split('\n') {
        let line = line.trim_start_matches([' ', '\t']).trim_start_matches(['#', '%', '/']);
        plain += if lines_start_with_star { line.strip_prefix('*').unwrap_or(line) } else { line };
        plain += "\n";
    }
    plain
}

/// Whether the whole line is a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    match line.strip_prefix('#') {
        Some(rest) => {
            // As in `#12 4..7…`.
            let numbers_a_puzzle = rest.split_once(' ').is_some_and(|(word, _)| word.parse::<u32>().is_ok());
            !numbers_a_puzzle && !starts_with_spreadsheet_error(line)
        }
        None => line.starts_with('%') || line.starts_with("//"),
    }
}

/// What a spreadsheet shows where a formula has failed.
pub const SPREADSHEET_ERRORS: [&str; 8] =
    ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?", "#NULL!", "#SPILL!"];

pub fn starts_with_spreadsheet_error(text: &str) -> bool {
    SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

/// A line's content and its comment, which starts at `# ` or `//` after a space. `#56` is a poster's sign on a cell.
pub fn split_comment(line: &str) -> (&str, &str) {
    let starts_comment = |&at: &usize| {
        line[..at].ends_with([' ', '\t']) && (line[at..].starts_with("# ") || line[at..].starts_with("//"))
    };
    line.split_at(memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts_comment).unwrap_or(line.len()))
}

/// Where `part`, which must be a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
