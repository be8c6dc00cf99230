//! Writing a command that still works when it is copied from the screen into a shell.

use std::path::Path;

use crate::words::is_printable;

/// The words, each quoted for a POSIX shell if it needs that. A path goes through [`path_argument`] first.
pub fn command_line(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| quoted(word.as_ref())).collect();
    words.join(" ")
}

/// A path that is never taken for an option: `-a.py` becomes `./-a.py`.
pub fn path_argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') { Path::new(".").join(path).display().to_string() } else { text }
}

fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if word.chars().all(is_printable) => quoted.into(),
        _ => with_escapes(word),
    }
}

/// A control character cannot be shown or copied, so it is written as its bytes: `$'a\011b'`.
fn with_escapes(word: &str) -> String {
    let mut inside = String::new();
    for character in word.chars() {
        if is_printable(character) && !matches!(character, '\'' | '\\' | '!') {
            inside.push(character);
        } else {
            inside.extend(character.to_string().bytes().map(|byte| format!("\\{byte:03o}")));
        }
    }
    format!("$'{inside}'")
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn a_shell_reads_back_each_word() {
        let words = ["a.py", "", "a b", "it's $HOME!", "[1,2]", "回", "a\tb1", "\u{1b}[2J'\\", "\n", "\u{202e}回"];
        let line = command_line(words);
        assert!(line.chars().all(is_printable), "{line:?}");
        let output = Command::new("bash").args(["-c", &format!("printf '%s\\0' {line}")]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), words.join("\0") + "\0");
    }

    #[test]
    fn a_path_is_never_an_option() {
        assert_eq!(path_argument(Path::new("-a.py")), "./-a.py");
        assert_eq!(path_argument(Path::new("b/-a.py")), "b/-a.py");
    }
}
