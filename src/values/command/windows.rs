//! Commands that cmd and PowerShell read alike, since we cannot tell which of them the user has.
//!
//! They agree on plain text in double quotes, and on little else. So a word that needs more is written for cmd, after
//! [`STOP_PARSING`].

use crate::words::printable;

/// PowerShell drops this word, and passes on the rest of the line as cmd would. cmd passes it to us, and we drop it.
pub const STOP_PARSING: &str = "--%";
/// What either shell acts on inside double quotes. To PowerShell, curly quotes are quotes too.
const SPECIAL_IN_QUOTES: [char; 7] = ['"', '%', '$', '`', '“', '”', '„'];

pub fn line(words: &[String]) -> String {
    let mut written: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    if let Some(first) = words.iter().position(|word| is_read_differently(word)) {
        written.insert(first, STOP_PARSING.into());
    }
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

fn is_read_differently(word: &str) -> bool {
    word.is_empty() || word.ends_with('\\') || word.contains(SPECIAL_IN_QUOTES)
}

fn needs_quotes(word: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "-_./:=".contains(character);
    // PowerShell would cut such an option in two.
    let is_option_with_dot = word.starts_with('-') && word.contains(['.', ':']);
    word.is_empty() || is_option_with_dot || !word.chars().all(is_plain)
}

fn quoted(word: &str) -> String {
    if !needs_quotes(word) {
        return word.into();
    }
    // With a quote on each side of each `%`, cmd finds no variable's name between two of them.
    let pieces: Vec<String> = word.split('%').map(in_quotes).collect();
    pieces.join("%")
}

/// By the rules with which a Windows program splits its command line.
fn in_quotes(text: &str) -> String {
    let pieces: Vec<String> = text.split('"').map(before_a_quote).collect();
    format!("\"{}\"", pieces.join("\"\""))
}

/// Backslashes are escapes only there, and so are doubled. No shell of Windows can write a control character but a tab.
fn before_a_quote(text: &str) -> String {
    let last_backslashes = &text[text.trim_end_matches('\\').len()..];
    let between_tabs: Vec<String> = text.split('\t').map(printable).collect();
    between_tabs.join("\t") + last_backslashes
}

/// `.ci/run windows` gives such lines to the shells themselves.
#[cfg(test)]
mod tests {
    use super::*;

    fn written(words: &[&str]) -> String {
        line(&Vec::from_iter(words.iter().map(|word| word.to_string())))
    }

    #[test]
    fn usual_words_need_only_double_quotes() {
        let words = ["回.py", r"my work\a.py", "n = [1,2]", "-1", "-a.b", "--step"];
        assert_eq!(written(&words), r#"回.py "my work\a.py" "n = [1,2]" -1 "-a.b" --step"#);
    }

    #[test]
    fn other_words_come_after_the_mark_that_stops_powershell() {
        assert_eq!(written(&["a.py", r#"s = "a\\""#, ""]), r#"a.py --% "s = ""a\\\\""" """#);
        assert_eq!(written(&["%PATH%", r"a b\"]), r#"--% ""%"PATH"%"" "a b\\""#);
    }

    #[test]
    fn input_is_given_a_line_at_a_time() {
        let line = line_with_input(vec!["a.py".into()], "2\n\n-1 5\n");
        assert_eq!(line, r#"a.py --stdin-line 2 --stdin-line= "--stdin-line=-1 5""#);
    }
}
