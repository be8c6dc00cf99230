//! Whatever a message tells the user to type must work.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use crate::folder::{run_in, with_samples};
use crate::{help, support};

const PROGRAM: &str = "tui-backtrack";

/// What stands for each blank of a command in a message.
const SAMPLES: &[(&str, &str)] = &[
    ("{ $problem }", "subsets"),
    ("{ $file }", "mine.py"),
    ("{ $path }", "mine.py"),
    ("{ $step }", "3"),
    ("PROBLEM", "subsets"),
    ("check permutations.py", "check mine.py"),
    ("convert FILE", "convert two-puzzles.txt"),
    ("-o FILE", "-o new.py"),
    ("FILE", "mine.py"),
];

/// Every line of every message, in both languages.
fn message_lines() -> Vec<String> {
    let mut lines = Vec::new();
    for assets in ["assets/messages", "assets/problems"] {
        let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(assets)).unwrap();
        for file in folders.filter_map(|folder| fs::read_dir(folder.unwrap().path()).ok()).flatten() {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "ftl") {
                let text = fs::read_to_string(path).unwrap();
                lines.extend(text.lines().filter(|line| !line.starts_with('#')).map(String::from));
            }
        }
    }
    lines
}

/// Without the program's name. A command is between backticks, or runs from that name to the end of its line.
fn commands_in(line: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    for (index, part) in line.split('`').enumerate() {
        let is_quoted = index % 2 == 1;
        let after_name = part.split_once(&format!(" {PROGRAM} ")).map(|(_, command)| command);
        let command = if is_quoted { Some(part.trim_start_matches(PROGRAM).trim()) } else { after_name };
        let Some(command) = command else { continue };
        let first_word = command.split(' ').next().unwrap_or_default();
        let names_a_command = help::commands().iter().any(|name| name == first_word);
        // `count` and `trace --summary` only refer to a command, and give it no input.
        let has_input = command.split(' ').nth(1).is_some_and(|word| !word.starts_with('-'));
        let only_refers = is_quoted && names_a_command && !has_input;
        if (!is_quoted || part.starts_with(PROGRAM) || names_a_command) && !only_refers {
            commands.extend(command.split(" > ").next());
        }
    }
    commands
}

fn failure_of(advised: &str) -> Option<String> {
    let line = SAMPLES.iter().fold(advised.to_owned(), |line, (blank, sample)| line.replace(blank, sample));
    if line.contains("{ $") {
        return Some(format!("{advised}: add a sample for its blank to advice.rs"));
    }
    // The examples call any solution mine.py, whether it is still to be written or solves another problem.
    let line = line.replace("-o mine.py", "-o new.py").replace("mine.py \"candidates", "sums.py \"candidates");
    let ran = run_in(&with_samples(), &line);
    // That is said only once all else has been accepted.
    let reaches_the_screen = ran.err.contains("needs a terminal") || ran.err.contains("需要终端");
    if ran.status == 0 || reaches_the_screen { None } else { Some(format!("{line}: {}{}", ran.out, ran.err)) }
}

#[test]
fn every_command_in_a_message_works() {
    let lines = message_lines();
    let mut commands: BTreeSet<_> = lines.iter().flat_map(|line| commands_in(line)).collect();
    assert!(commands.contains("solve queens 6") && commands.contains("convert FILE --format line"), "{commands:?}");
    if !support::has_toolchain("py") {
        commands.retain(|command| !command.contains(".py") && !command.contains("file"));
    }
    let failures: Vec<_> = commands.par_iter().filter_map(|command| failure_of(command)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_option_in_a_message_exists() {
    let known: BTreeSet<_> = help::commands().iter().flat_map(|command| help::options_of(command)).collect();
    for line in message_lines() {
        for word in line.split(|mark: char| !mark.is_ascii_lowercase() && mark != '-') {
            let is_option = word.starts_with("--") && word.ends_with(char::is_alphabetic);
            assert!(!is_option || known.contains(word), "{word} in: {line}");
        }
    }
}

#[test]
fn a_refused_command_works_with_the_option_that_the_refusal_names() {
    let mut advice = vec![
        ("count queens 28", "--limit 1"),
        ("export queens 4 -o mine.py", "--force"),
        ("export queens 4", "--output a.dot"),
    ];
    if support::has_toolchain("py") {
        advice.push(("check renamed.py 1,2", "--problem subsets"));
    }
    for (line, option) in advice {
        let folder = with_samples();
        let refused = run_in(&folder, line);
        assert!(refused.status == 2 && refused.err.contains(option.split(' ').next().unwrap()), "{line}: {refused:?}");
        assert_eq!(run_in(&folder, &format!("{line} {option}")).status, 0, "{line} {option}");
    }
}
