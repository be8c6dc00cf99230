//! Text made plain before it is read: one kind of line end, ASCII for its look-alikes, and comments out or in.

use std::borrow::Cow;

use super::marks::is_plain;

/// Line ends become `\n`, and look-alikes become the ASCII that they stand for.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    // Python's `csv` writes CR CR LF on Windows. In source code, `\n` parts the rows of a string.
    for (old, new) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\\n", " "), ("\x1a", ""), ("…", "...")] {
        if text.contains(old) {
            text = text.replace(old, new).into();
        }
    }
    let plain = |mark: char| match mark {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(u32::from(mark) - 0xfee0),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => Some('.'),
        '‐'..='—' | '−' => Some('-'),
        '、' => Some(','),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        _ => Some(if !mark.is_ascii() && mark.is_whitespace() { ' ' } else { mark }),
    };
    if text.is_ascii() { text } else { text.chars().filter_map(plain).collect() }
}

/// Of each `/* comment */` only the line ends are left, so that line numbers stay.
pub fn without_block_comments(text: &str) -> Cow<'_, str> {
    let mut code = String::new();
    let mut done = 0;
    for start in memchr::memmem::find_iter(text.as_bytes(), "/*") {
        if start >= done && !text[..start].ends_with(is_plain) {
            let Some(end) = text[start + 2..].find("*/").map(|length| start + length + 4) else { break };
            code.extend([&text[done..start], " "].into_iter().chain(text[start..end].matches('\n')));
            done = end;
        }
    }
    if done == 0 { text.into() } else { (code + &text[done..]).into() }
}

/// The text without the signs that make comments of its parts.
pub fn uncommented(text: &str) -> String {
    let star = if text.contains(" */") { "*" } else { "" };
    let text = ["/**", "/*", "*/", "//", " # "].into_iter().fold(text.to_owned(), |text, sign| text.replace(sign, " "));
    let lines = text.split('\n').map(|line| line.trim_start_matches([' ', '\t']).trim_start_matches(['#', '%', '/']));
    lines.flat_map(|line| [line.strip_prefix(star).unwrap_or(line), "\n"]).collect()
}
