//! Writing JSON that is safe to show. JSON may hold DEL, the C1 controls and the marks that reorder text as they
//! are, and a terminal obeys those. Here they are escaped, which leaves the value the same.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, SafeFormatter))?)
}

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write(out, value)?;
    out.write_all(b"\n")
}

pub fn to_string(value: &serde_json::Value) -> String {
    escaped(&value.to_string())
}

/// Escapes text that is JSON already.
pub fn escaped(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if needs_escape(character) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Those that JSON itself requires to be escaped are left to `serde_json`.
fn needs_escape(character: char) -> bool {
    let is_control = matches!(character, '\u{7f}'..='\u{9f}');
    let ends_line = matches!(character, '\u{2028}' | '\u{2029}');
    let reorders =
        matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_control || ends_line || reorders
}

struct SafeFormatter;

impl Formatter for SafeFormatter {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let is_plain = fragment.bytes().all(|byte| byte <= b'~');
        if is_plain { out.write_all(fragment.as_bytes()) } else { out.write_all(escaped(fragment).as_bytes()) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn what_a_terminal_would_obey_is_escaped_and_the_value_stays_the_same() {
        let value = json!({ "\u{85}": ["回\u{1b}\u{7f}\u{9b}\u{200f}\u{202e}\u{2066}溯"] });
        let expected = r#"{"\u0085":["回\u001b\u007f\u009b\u200f\u202e\u2066溯"]}"#;
        let mut written = Vec::new();
        write(&mut written, &value).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), expected);
        assert_eq!(to_string(&value), expected);
        assert_eq!(serde_json::from_str::<Value>(expected).unwrap(), value);
    }
}
