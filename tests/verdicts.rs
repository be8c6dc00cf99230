//! Right code is never accused, and faulty code is never passed: the programs in `samples/verdicts`.

pub mod support;

use std::fs;

use rayon::prelude::*;
use serde_json::{Value as Json, json};
use support::{command, finish, has_toolchain};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/verdicts");

fn report(words: &[&str]) -> Json {
    let mut check = command([&["check", "--format", "json"], words].concat());
    // Only the verdict matters here, and that comes before the search for a fix.
    let ran = finish(check.current_dir(SAMPLES).env("TUI_BACKTRACK_FIX_SECONDS", "1"), "");
    let report: Json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{words:?}: {ran:?}"));
    let status = match report["verdict"].as_str().unwrap() {
        "right" => 0,
        "error" => 2,
        _ => 1,
    };
    assert_eq!((ran.status, &report["file"]), (status, &json!(words[0])), "{report}");
    report
}

fn report_on(text: &str, options: &[&str]) -> Json {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    fs::write(&path, text).unwrap();
    report(&[&[path.to_str().unwrap()], options].concat())
}

fn assert_true_verdicts(ending: &str) {
    if !has_toolchain(ending) {
        return;
    }
    let table = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let mut rows = Vec::new();
    for row in table.lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        let twin = columns[0].replace(&format!(".{ending}"), &format!(".fixed.{ending}"));
        if columns[0].ends_with(ending) {
            rows.push((columns[0].to_owned(), columns[1], columns[2]));
            if fs::exists(format!("{SAMPLES}/{twin}")).unwrap() {
                rows.push((twin, columns[1], "right"));
            }
        }
    }
    assert!(!rows.is_empty());
    let misjudged = rows.par_iter().filter_map(|(file, options, verdicts)| {
        let words: Vec<&str> = [file.as_str()].into_iter().chain(options.split_whitespace()).collect();
        let found = report(&words);
        let is_true = verdicts.split(',').any(|verdict| found["verdict"] == verdict);
        (!is_true).then(|| format!("{file} is {verdicts}, but: {:.400}\n", found.to_string()))
    });
    let misjudged: String = misjudged.collect();
    assert!(misjudged.is_empty(), "{misjudged}");
}

#[test]
fn python_gets_its_true_verdicts() {
    assert_true_verdicts("py");
}

#[test]
fn cpp_gets_its_true_verdicts() {
    assert_true_verdicts("cpp");
}

#[test]
fn java_gets_its_true_verdicts() {
    assert_true_verdicts("java");
}

#[test]
fn slow_code_is_told_the_input_and_the_pruning() {
    if has_toolchain("py") {
        let found = report(&["40-tuples.py", "--fix"]);
        assert!(found["input"].as_str().unwrap().ends_with("1,1,1], target = 30"), "{found}");
        assert!(
            found["why"].as_str().unwrap().contains("skip a value that the same loop has already tried"),
            "{found}"
        );
        assert_eq!([&found["places"][0]["mistake"], &found["fix"]], [&json!("missing-pruning"), &Json::Null]);
    }
}

#[test]
fn the_problem_that_was_solved_is_named() {
    if has_toolchain("py") {
        for (file, title) in [("473-box.fixed.py", "Matchsticks to Square,"), ("139-cache.py", "Word Break,")] {
            let ran = finish(command(["check", file]).current_dir(SAMPLES), "");
            assert!(ran.out.contains(title), "{ran:?}");
        }
    }
}

#[test]
fn an_untyped_word_break_is_told_apart_by_what_it_returns() {
    let yes_or_no = "from functools import cache
def wordBreak(s, words):
    @cache
    def rest(at):
        return at == len(s) or any(s.startswith(word, at) and rest(at + len(word)) for word in words)
    return rest(0)
";
    if has_toolchain("py") {
        assert_eq!(report_on(yes_or_no, &[])["verdict"], "right");
        assert_eq!(report_on(&yes_or_no.replace("any(", "all("), &[])["expected"], true);
    }
}

#[test]
fn a_function_that_only_shares_a_name_is_not_accused() {
    if has_toolchain("py") {
        let counts = report_on("def subsets(nums):\n    return len(nums)\n", &[]);
        assert!(
            counts["verdict"] == "error" && counts["why"].as_str().unwrap().contains("--problem subsets"),
            "{counts}"
        );
    }
}

#[test]
fn a_guessed_problem_is_judged_by_the_command_that_is_advised() {
    if has_toolchain("py") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), "def permute(s):\n    return [list(s)]\n").unwrap();
        let guessed = finish(command(["check", "a.py"]).current_dir(&folder), "");
        let (_, advised) = guessed.err.split_once("run: tui-backtrack ").unwrap_or_else(|| panic!("{guessed:?}"));
        let named = finish(command(shlex::split(advised).unwrap()).current_dir(&folder), "");
        assert_eq!((guessed.status, named.status), (2, 1), "{named:?}");
    }
}

#[test]
fn an_input_outside_the_constraints_is_not_held_against_the_code() {
    if has_toolchain("py") {
        let found = report(&["17-plain.py", r#"digits = """#]);
        assert!(found["verdict"] == "error" && found["why"].as_str().unwrap().contains("constraints"), "{found}");
    }
}

#[test]
fn a_file_that_cannot_be_judged_still_gets_its_object() {
    let found = report(&["missing.py"]);
    assert_eq!(
        [&found["verdict"], &found["places"], &found["cut_short"]],
        [&json!("error"), &json!([]), &json!(false)]
    );
    assert!(found["why"].as_str().unwrap().contains("missing.py"), "{found}");
}
