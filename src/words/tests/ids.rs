//! Every id that the code can ask for is a message, and every message can be asked for.

use std::collections::BTreeSet;
use std::path::Path;

use clap::ValueEnum;

use super::code::{SourceFile, source_files};
use super::messages;
use crate::problems::CATALOG;
use crate::run::{BOUND, DUPLICATE, USED};
use crate::sudoku::grader::{Difficulty, Technique};
use crate::words::SpokenLanguage;

/// Computed ids whose lists are private to their modules. The tests that write the manual's pages ask for every one of
/// them, and the tests of the legend and of the repair rules for their own.
const TESTED_ELSEWHERE: [&str; 15] = [
    "mistake-{}",
    "mistake-{}-why",
    "mistake-{}-lesson",
    "{}-short",
    "key-{}",
    "tour-{}",
    "tour-page-after-{}",
    "tour-chapter-{}",
    "help-{}",
    "help-{}-{}",
    "help-{}-details",
    "help-{}-examples",
    "help-option-{}",
    "help-status-{}",
    "library-{}",
];

/// The functions and variables that hold a footer's hints. A hint that stands elsewhere leaves its message unused.
const NAMES_FOR_HINTS: [&str; 8] = [
    "hints",
    "first_hints",
    "space_hint",
    "hints_for_selection",
    "draw_hints",
    "footer",
    "draw_footer",
    "draw_outermost_footer",
];

fn program() -> Vec<SourceFile> {
    source_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// Every id that a pattern can give. A new pattern must be added here.
fn ids_of_pattern(pattern: &str, program: &[SourceFile]) -> Vec<String> {
    let strings_of = |wanted: &str| -> Vec<&str> {
        let strings = program.iter().flat_map(|file| &file.strings_by_name);
        strings.filter(|(name, _)| name == wanted).map(|(_, string)| string.as_str()).collect()
    };
    let specs = CATALOG.iter();
    let words: Vec<&str> = match pattern {
        "{}-title" | "{}-about" | "{}-cost" => specs.map(|spec| spec.name).collect(),
        "about-bug-{}" => specs.flat_map(|spec| spec.bugs).map(|bug| bug.name).collect(),
        "about-without-{}" => specs.flat_map(|spec| spec.rules).copied().collect(),
        "about-{}-{}" => {
            let strategies = specs.flat_map(|spec| spec.strategies.iter().map(|strategy| (spec.name, strategy)));
            return strategies.map(|(problem, strategy)| format!("about-{problem}-{strategy}")).collect();
        }
        "reason-{}" => [strings_of("Reject"), strings_of("Cut"), vec![BOUND, DUPLICATE, USED]].concat(),
        "kind-{}" | "kind-{}-means" => strings_of("glossed").into_iter().filter(|kind| !kind.contains('{')).collect(),
        "hint-{}" => {
            let hints = NAMES_FOR_HINTS.into_iter().flat_map(strings_of);
            // `run/pause` is the keys of `run` with the word of `pause`.
            hints.filter_map(|hint| hint.rsplit('/').next()).collect()
        }
        "technique-{}" | "technique-{}-is" => Technique::ALL.map(Technique::keyword).into(),
        "difficulty-{}" | "difficulty-{}-needs" => {
            Difficulty::value_variants().iter().map(|level| level.keyword()).collect()
        }
        _ => panic!("nothing lists the ids of {pattern}"),
    };
    words.into_iter().map(|word| pattern.replace("{}", word)).collect()
}

/// `hint-{word}` becomes `hint-{}`.
fn without_names(pattern: &str) -> String {
    let pieces: Vec<&str> = pattern.split(['{', '}']).step_by(2).collect();
    pieces.join("{}")
}

/// Whether the id is the pattern with each hole filled by one of the words.
fn fills(pattern: &str, id: &str, words: &BTreeSet<String>) -> bool {
    let Some((before, after)) = pattern.split_once("{}") else { return pattern == id };
    let Some(rest) = id.strip_prefix(before) else { return false };
    let is_word = |word: &str| words.contains(&word.replace('-', "")) || word.parse::<u8>().is_ok();
    (1..=rest.len()).any(|end| is_word(&rest[..end]) && fills(after, &rest[end..], words))
}

#[test]
fn every_id_that_the_code_names_or_computes_is_a_message_and_is_given_its_values() {
    let program = program();
    let english = messages(SpokenLanguage::English);
    let mut faults = Vec::new();
    for file in &program {
        for call in &file.calls {
            let mut ids = Vec::new();
            for id in call.ids.iter().map(|id| without_names(id)) {
                if !id.contains('{') {
                    ids.push(id);
                } else if !TESTED_ELSEWHERE.contains(&id.as_str()) {
                    ids.extend(ids_of_pattern(&id, &program));
                }
            }
            for id in ids {
                match english.get(id.as_str()) {
                    Some(values) if values.iter().all(|&value| call.values.contains(value)) => {}
                    Some(values) => faults.push(format!("{}: {id} needs {values:?}", file.path)),
                    None => faults.push(format!("{}: there is no message {id}", file.path)),
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// An id may reach `t!` in a variable or a field. It then stands in the code as a string that starts as other ids do.
#[test]
fn every_string_that_looks_like_an_id_is_a_message() {
    let english = messages(SpokenLanguage::English);
    let is_topic = |word: &str| english.keys().filter(|id| id.starts_with(&format!("{word}-"))).count() > 1;
    // The name of a key, a bug or a puzzle is the end of a computed id, and a problem's name is the start of one.
    let ends_an_id = |string: &str| english.keys().any(|id| id.ends_with(&format!("-{string}")));
    let names_a_problem = |string: &str| CATALOG.iter().any(|spec| spec.names().any(|name| name == string));
    let mut faults = Vec::new();
    // The rules and traps of `check` have names of their own, which are no ids.
    let names_rules = |file: &SourceFile| {
        file.path.contains("rules") && file.path.contains("edits") || file.path.ends_with("traps.rs")
    };
    for file in program().into_iter().filter(|file| !names_rules(file)) {
        for string in file.strings.iter().filter(|string| !english.contains_key(string.as_str())) {
            let is_id_shaped = string.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            let looks_like_id = is_id_shaped && string.split_once('-').is_some_and(|(word, _)| is_topic(word));
            if looks_like_id && !ends_an_id(string) && !names_a_problem(string) {
                faults.push(format!("{}: {string}", file.path));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_is_used() {
    let program = program();
    let strings: BTreeSet<&String> = program.iter().flat_map(|file| &file.strings).collect();
    let names = program.iter().flat_map(|file| &file.names);
    let words = names.chain(strings.iter().copied()).map(|word| word.replace(['-', '_'], "").to_lowercase()).collect();
    let mut unused: BTreeSet<&str> = messages(SpokenLanguage::English).into_keys().collect();
    unused.retain(|&id| !strings.contains(&id.to_owned()));
    // An empty solution states its task, where one has been written for its LeetCode number.
    for (number, _) in CATALOG.iter().flat_map(|spec| spec.leetcode) {
        unused.remove(format!("task-{number}").as_str());
    }
    unused.retain(|id| !TESTED_ELSEWHERE.iter().any(|pattern| fills(pattern, id, &words)));
    for call in program.iter().flat_map(|file| &file.calls) {
        for pattern in call.ids.iter().map(|id| without_names(id)) {
            if pattern.contains('{') && !TESTED_ELSEWHERE.contains(&pattern.as_str()) {
                let ids = ids_of_pattern(&pattern, &program);
                unused.retain(|&id| !ids.contains(&id.to_owned()));
            }
        }
    }
    assert!(unused.is_empty(), "{unused:#?}");
}
