//! Telling options from arguments, so that `-1,2` can be an argument. clap's own setting for that would also swallow
//! the options after it.

use std::ffi::{OsStr, OsString};

use clap::Command;

/// The cells of a 12×12 puzzle, the smallest that has letters. No option's name is nearly as long.
const SHORTEST_LETTERED_PUZZLE: usize = 12 * 12;

/// The same command line with its options first, and its arguments after `--`. The first word is the program's name.
///
/// `solve subsets -1,2 --limit 3` becomes `solve --limit=3 -- subsets -1,2`.
pub fn arguments_last(program: &Command, words: &[OsString]) -> Vec<OsString> {
    let mut words = words.iter().cloned().peekable();
    let mut line = Vec::from_iter(words.next());
    let mut command = program;
    if let Some(named) = words.peek().and_then(|word| program.find_subcommand(word)) {
        command = named;
        line.extend(words.next());
    }

    let mut arguments = Vec::new();
    while let Some(mut word) = words.next() {
        if word == "--" {
            break;
        }
        if !is_option(&word) {
            arguments.push(word);
            continue;
        }
        if takes_value(command, &word)
            && let Some(value) = words.next_if(|next| !is_option(next))
        {
            word.push("=");
            word.push(value);
        }
        line.push(word);
    }
    arguments.extend(words);

    if !arguments.is_empty() {
        line.push("--".into());
        line.extend(arguments);
    }
    line
}

/// It begins with a hyphen, and is not `-`, a negative number, or a puzzle whose empty cells are hyphens.
fn is_option(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    let is_number = word.trim_start_matches('-').starts_with(char::is_numeric);
    let name = word.split('=').next().unwrap_or_default();
    let is_puzzle = word.starts_with("---") || name.len() >= SHORTEST_LETTERED_PUZZLE;
    word.starts_with('-') && word != "-" && !is_number && !is_puzzle
}

fn takes_value(command: &Command, word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    command.get_arguments().any(|option| {
        let is_long_name = option.get_long().is_some_and(|long| word == format!("--{long}"));
        let is_short_name = option.get_short().is_some_and(|short| word == format!("-{short}"));
        (is_long_name || is_short_name) && option.get_action().takes_values()
    })
}

#[cfg(test)]
mod tests {
    use super::is_option;

    #[test]
    fn a_puzzle_that_begins_with_hyphens_and_a_letter_is_no_option() {
        for cells in [12 * 12, 16 * 16] {
            for start in ["-A", "--A"] {
                let puzzle = format!("{start:-<cells$}");
                assert!(!is_option(puzzle.as_ref()), "{puzzle}");
            }
        }
    }

    #[test]
    fn an_option_may_have_a_long_value() {
        let option = format!("--stdin={}", "folder/".repeat(40));
        assert!(is_option(option.as_ref()));
    }
}
