//! Commands that cmd and PowerShell read alike, since we cannot tell which of them the user has.
//!
//! They agree on plain text in double quotes, and on little else. A command that needs more ends with [`ESCAPED`], and
//! we read its words back ourselves: `'` stands for `"`, `{24}` for the character with that code, and `{}` for nothing.

use std::ffi::OsString;

use crate::words::is_printable;

const ESCAPED: &str = "--escaped";
/// What either shell acts on inside double quotes. To PowerShell, curly quotes are quotes too.
const SPECIAL_IN_QUOTES: [char; 7] = ['"', '%', '$', '`', '“', '”', '„'];

pub fn line(words: &[String]) -> String {
    let mut words = words.to_vec();
    if words.iter().any(|word| needs_escapes(word)) {
        words = words.iter().map(|word| escaped(word)).collect();
        words.push(ESCAPED.into());
    }
    let written: Vec<String> = words.into_iter().map(quoted).collect();
    written.join(" ")
}

/// The two shells have no common way to write several lines to a pipe.
pub fn line_with_input(mut words: Vec<String>, input: &str) -> String {
    for text in input.strip_suffix('\n').unwrap_or(input).split('\n') {
        let text = text.trim_end_matches('\r');
        if text.is_empty() || text.starts_with('-') {
            words.push(format!("--stdin-line={text}"));
        } else {
            words.extend(["--stdin-line".into(), text.into()]);
        }
    }
    line(&words)
}

/// The words that were given to [`line`], from those that a shell made of it. The program's name comes first.
pub fn read_back(mut words: Vec<OsString>) -> Vec<OsString> {
    if let Some(place) = words.iter().position(|word| word == ESCAPED) {
        words.remove(place);
        for word in words.iter_mut().skip(1) {
            *word = unescaped(&word.to_string_lossy()).into();
        }
    }
    words
}

fn is_special(character: char) -> bool {
    SPECIAL_IN_QUOTES.contains(&character) || !is_printable(character)
}

/// PowerShell 5.1 drops an empty word, and a last backslash would escape the closing quote.
fn needs_escapes(word: &str) -> bool {
    word.is_empty() || word.ends_with('\\') || word.contains(is_special)
}

fn escaped(word: &str) -> String {
    let mut text = String::new();
    for character in word.chars() {
        if character == '"' {
            text.push('\'');
        } else if is_special(character) || matches!(character, '\'' | '{') {
            text += &format!("{{{:x}}}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    if word.is_empty() || word.ends_with('\\') {
        text += "{}";
    }
    text
}

fn unescaped(word: &str) -> String {
    let word = word.replace('\'', "\"");
    let mut pieces = word.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once('}').unwrap_or(("", piece));
        text.extend(u32::from_str_radix(code, 16).ok().and_then(char::from_u32));
        text += rest;
    }
    text
}

fn quoted(word: String) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "-_./:=".contains(character);
    // PowerShell would cut such an option in two.
    let is_option_with_dot = word.starts_with('-') && word.contains(['.', ':']);
    if word.chars().all(is_plain) && !is_option_with_dot { word } else { format!("\"{word}\"") }
}

/// `.ci/run windows` gives such lines to the shells themselves.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_words_need_only_double_quotes() {
        let words = ["回.py", r"my work\a.py", "n = [1,2]", "it's", "-1", "-a.b", "--step"].map(String::from);
        assert_eq!(line(&words), r#"回.py "my work\a.py" "n = [1,2]" "it's" -1 "-a.b" --step"#);
    }

    #[test]
    fn other_words_are_escaped_and_read_back() {
        let words = [r#"s = "a'$""#, "", "{1}\n", r"a\"].map(String::from);
        assert_eq!(line(&words), r#""s = 'a{27}{24}'" "{}" "{7b}1}{a}" "a\{}" --escaped"#);
        for word in words {
            let given = ["it's.exe".into(), escaped(&word).into(), ESCAPED.into()];
            assert_eq!(read_back(given.into()), ["it's.exe", word.as_str()]);
        }
    }

    #[test]
    fn input_is_given_a_line_at_a_time() {
        let line = line_with_input(vec!["a.py".into()], "2\n\n-1 5\n");
        assert_eq!(line, r#"a.py --stdin-line 2 --stdin-line= "--stdin-line=-1 5""#);
    }
}
