//! Writing a command that still works when it is copied from the screen into one of this system's shells.

mod posix;
mod windows;

use std::ffi::OsString;
use std::path::Path;

/// The words, each quoted if it needs that. A path goes through [`path_argument`] first.
pub fn command_line(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
    if cfg!(windows) { windows::line(&words) } else { posix::line(&words) }
}

/// A command of ours that gives `input` to a user's whole program.
pub fn command_line_with_input(words: Vec<String>, input: &str) -> String {
    if cfg!(windows) { windows::line_with_input(words, input) } else { posix::line_with_input(words, input) }
}

/// Our own command line, without any escapes that [`command_line`] put into it.
pub fn without_escapes(words: Vec<OsString>) -> Vec<OsString> {
    if cfg!(windows) { windows::read_back(words) } else { words }
}

/// A path that is never taken for an option: `-a.py` becomes `./-a.py`.
pub fn path_argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') { Path::new(".").join(path).display().to_string() } else { text }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_never_an_option() {
        assert_eq!(path_argument(Path::new("-a.py")), "./-a.py");
        assert_eq!(path_argument(Path::new("b/-a.py")), "b/-a.py");
    }
}
