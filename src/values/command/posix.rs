//! Commands for a POSIX shell.

use crate::words::is_printable;

pub fn line(words: &[String]) -> String {
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    words.join(" ")
}

pub fn line_with_input(mut words: Vec<String>, input: &str) -> String {
    let input_lines: Vec<String> = input.lines().map(String::from).collect();
    words.extend(["--stdin".into(), "-".into()]);
    format!("printf '%s\\n' {} | {}", line(&input_lines), line(&words))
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
        let line = line(&words.map(String::from));
        assert!(line.chars().all(is_printable), "{line:?}");
        let output = Command::new("bash").args(["-c", &format!("printf '%s\\0' {line}")]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), words.join("\0") + "\0");
    }
}
