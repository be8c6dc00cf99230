//! Known problems in the forms of textbooks and labs: the programs in `samples/forms`, and small ones for each kind.

pub mod support;

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value as Json;
use support::{command, finish, has_toolchain};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/forms");
/// The search for a fix is costly in a compiled language, so it runs to its end only where the verdict waits for it.
const NEEDS_ITS_FIX: [&str; 3] = ["queens-count.java", "queens-print.cpp", "sudoku-stdin.cpp"];

fn report(folder: &Path, words: &[&str]) -> Json {
    let mut check = command([&["check", "--format", "json", "--fix"], words].concat());
    if !words[0].ends_with(".py") && !NEEDS_ITS_FIX.contains(&words[0]) {
        check.env("TUI_BACKTRACK_FIX_SECONDS", "1");
    }
    let ran = finish(check.current_dir(folder), "");
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{words:?}: {ran:?}"))
}

fn assert_true_verdicts(ending: &str) {
    if !has_toolchain(ending) {
        return;
    }
    let table = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let suffix = format!(".{ending}");
    let judged = rows.par_iter().filter(|row| row[0].ends_with(&suffix)).map(|row| {
        let options: Vec<&str> = row[1].split_whitespace().collect();
        let found = report(Path::new(SAMPLES), &[&[row[0]], &options[..]].concat());
        assert!(row[2].split(',').any(|verdict| found["verdict"] == verdict), "{found}");
        if found["fix"].is_string() {
            assert!(row[3].split(',').any(|line| found["line"] == line.parse::<u64>().unwrap()), "{found}");
        }
        let twin = row[0].replace(&suffix, &format!(".fixed{suffix}"));
        let found = report(Path::new(SAMPLES), &[&[twin.as_str()], &options[..]].concat());
        assert!(found["verdict"] == "right" && found["form"].is_string(), "{found}");
    });
    assert!(judged.count() > 0);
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

/// Each row has a file, its problem, its verdict, and a part of the sentence on its form.
#[test]
fn each_kind_of_form_is_told_apart_and_none_is_misread() {
    let folder = Path::new(SAMPLES).join("kinds");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    rows.par_iter().filter(|row| has_toolchain(row[0].rsplit('.').next().unwrap())).for_each(|row| {
        let found = report(&folder, &[row[0], "--problem", row[1]]);
        assert_eq!(found["verdict"], row[2], "{found}");
        match found["form"].as_str() {
            Some(form) => assert!(form.contains(row[3]), "{found}"),
            None => assert!(found["why"].as_str().unwrap().contains("These would fit"), "{found}"),
        }
    });
}

/// In any other file, columns in the place of boards would be a form of its own.
#[test]
fn leetcodes_template_is_held_to_leetcodes_form_though_it_has_no_class() {
    if has_toolchain("js") {
        let found = report(&Path::new(SAMPLES).join("kinds"), &["queens-in-the-template.js"]);
        assert!(found["verdict"] == "wrong" && found["form"].is_null(), "{found}");
    }
}

#[test]
fn a_counter_is_not_blamed_for_outliving_a_run_that_starts_afresh() {
    if has_toolchain("py") {
        let found = report(&Path::new(SAMPLES).join("kinds"), &["queens-unguarded.py", "--problem", "queens"]);
        assert_eq!(found["verdict"], "wrong", "{found}");
        assert!(found["places"].as_array().unwrap().iter().all(|it| it["mistake"] != "state-not-reset"), "{found}");
    }
}

#[test]
fn a_guessed_problem_can_only_be_right() {
    if has_toolchain("py") {
        let folder = Path::new(SAMPLES);
        assert_eq!(report(folder, &["queens-board.fixed.py"])["verdict"], "right");
        let guessed = report(folder, &["queens-board.py"]);
        let advised = guessed["why"].as_str().unwrap().split_once("run: tui-backtrack check ").unwrap().1;
        let words: Vec<&str> = advised.split(' ').collect();
        assert_eq!([&guessed["verdict"], &report(folder, &words)["verdict"]], ["error", "wrong"]);
    }
}

/// The player checks the input that it is given, and so must find the same form and step.
#[test]
fn the_failing_input_fails_alone_and_can_be_watched() {
    if !has_toolchain("py") {
        return;
    }
    for (file, problem) in [("queens-board.py", "queens"), ("kinds/sum-of-subsets-reused.py", "combination-sum-2")] {
        let whole = report(Path::new(SAMPLES), &[file, "--problem", problem]);
        let input = whole["input"].as_str().unwrap();
        let is_function = input.contains('=');
        let given = if is_function { vec![input, "--function", "place_queens"] } else { vec!["--stdin", "-"] };
        let run = |words: &[&str]| {
            let mut command = command([words, &[file, "--problem", problem], &given].concat());
            finish(command.current_dir(SAMPLES), if is_function { "" } else { input })
        };
        let alone: Json = serde_json::from_str(&run(&["check", "--format", "json"]).out).unwrap();
        for key in ["verdict", "form", "input", "line", "step"] {
            assert_eq!(alone[key], whole[key], "{alone}");
        }
        let traced = run(&["trace"]);
        assert!(traced.out.lines().count() as u64 >= whole["step"].as_u64().unwrap(), "{traced:?}");
    }
}

#[test]
fn a_pass_says_what_it_does_not_cover() {
    if !has_toolchain("py") {
        return;
    }
    let check = |file, more: &[&str]| {
        let mut command = command([&["check", file, "--problem", "maze"], more].concat());
        finish(command.current_dir(Path::new(SAMPLES).join("kinds")), "").out
    };
    let said = check("maze-into-a-wall.py", &[]);
    assert!(said.contains("is right") && said.contains("It fails on maze = [[1,1],[1,0]]"), "{said}");
    assert!(said.contains("not judged: ways. To judge another function, name it with --function."), "{said}");
    assert!(check("maze-into-a-wall.py", &["--function", "walk"]).contains("is right"));
    assert!(!check("routes-or-minus-one.py", &[]).contains("not judged"));
}

/// Its work doubles with each step of the target, which the exam's first inputs do not show.
#[test]
fn a_search_that_grows_fast_is_slow_and_not_endless() {
    if has_toolchain("js") {
        let found = report(&Path::new(SAMPLES).join("kinds"), &["sums-taken-twice.js"]);
        assert_eq!(found["verdict"], "slow", "{found}");
    }
}
