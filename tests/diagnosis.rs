//! The places, lessons and fixes that `check` gives for first drafts, through the real binary.

pub mod support;

use std::fs;
use std::path::Path;

use serde_json::Value as Json;
use support::{Ran, command, finish, has_toolchain};

const DRAFTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners/drafts");

fn check(folder: impl AsRef<Path>, words: &[&str]) -> Ran {
    finish(command(["check"].iter().chain(words)).current_dir(folder), "")
}

fn report(folder: impl AsRef<Path>, file: &str) -> Json {
    let ran = check(folder, &[file, "--fix", "--format", "json"]);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Each as `LINE MISTAKE`.
fn places(report: &Json) -> Vec<String> {
    let places = report["places"].as_array().unwrap().iter();
    places.map(|place| format!("{} {}", place["line"], place["mistake"].as_str().unwrap_or_default())).collect()
}

fn assert_is_mended(file: &str, expected: &[&str]) -> Json {
    let found = report(DRAFTS, file);
    assert_eq!(places(&found), expected, "{found}");
    assert!(found["fix"].is_string() && found["cut_short"] == false, "{found}");
    found
}

fn draft(file: &str) -> String {
    fs::read_to_string(format!("{DRAFTS}/{file}")).unwrap()
}

#[test]
fn each_of_several_faults_is_named_and_all_are_mended() {
    if has_toolchain("py") {
        assert_is_mended("kept-total.py", &["13 missing-undo", "9 no-start-index"]);
        assert_is_mended("46-meadow.py", &["12 saved-without-copy", "2 state-not-reset", "19 missing-undo"]);
        assert_is_mended("93-harbour.py", &["6 missing-test", "12 saved-too-soon"]);
    }
}

#[test]
fn several_faults_are_found_in_compiled_code_too() {
    if has_toolchain("cpp") {
        assert_is_mended("51-thimble.cpp", &["28 missing-undo", "13 wrong-loop-range", "21 wrong-base-case"]);
    }
}

#[test]
fn the_report_teaches_the_first_mistake_and_counts_the_others() {
    if has_toolchain("py") {
        let ran = check(DRAFTS, &["first-draft.py"]);
        let said = ["Saved without a copy", "There is one more mistake", "`path.pop()` is missing"];
        assert!(said.iter().all(|words| ran.out.contains(words)), "{}", ran.out);

        let (_, same_bug) = ran.out.lines().find_map(|line| line.split_once("in ours:")).unwrap();
        let words = same_bug.split_whitespace().skip(1).map(|word| word.trim_matches('\''));
        let solve = ["solve"].into_iter().chain(words);
        assert!(finish(&mut command(solve), "").out.contains("[]"), "{same_bug}");
    }
}

#[test]
fn a_missing_test_is_called_missing() {
    if has_toolchain("py") {
        let found = assert_is_mended("no-255.py", &["13 missing-test"]);
        assert!(found["why"].as_str().unwrap().contains("`int(p) > 255`"), "{found}");
        assert!(places(&report(DRAFTS, "no-stop.py")).iter().any(|place| place.ends_with("missing-stop")));
    }
}

#[test]
fn a_languages_own_trap_is_named() {
    if has_toolchain("py") {
        assert_is_mended("shared-rows.py", &["4 shared-rows"]);
    }
    if has_toolchain("java") {
        assert_is_mended("93-stack.java", &["18 push-adds-at-front"]);
    }
}

#[test]
fn the_step_of_a_wrong_test_is_where_it_first_decides_otherwise() {
    if has_toolchain("py") {
        assert_eq!(assert_is_mended("wrong-moment.py", &["11 wrong-test"])["step"], 116);
    }
}

#[test]
fn a_wrong_approach_has_no_line() {
    if has_toolchain("py") {
        assert_eq!(places(&report(DRAFTS, "shuffled.py")), ["null runs-differ"]);
        let greedy = report(DRAFTS, "greedy-route.py");
        assert_eq!(places(&greedy), ["null never-goes-back"]);
        assert!(greedy["why"].as_str().unwrap().contains("the choice that it had to take back"), "{greedy}");
    }
}

#[test]
fn clutter_hides_no_fault() {
    if has_toolchain("py") {
        let clutter: String = (0..300).map(|number| format!("        v{number} = len(nums) + {number}\n")).collect();
        let text = draft("first-draft.py").replace("        res = []\n", &format!("{clutter}        res = []\n"));
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), text.replace("if x in path", "if x not in path")).unwrap();
        assert_eq!(places(&report(&folder, "a.py")), ["307 saved-without-copy", "313 missing-undo", "310 wrong-test"]);
    }
}

#[test]
fn a_search_that_the_clock_stops_says_so() {
    if has_toolchain("py") {
        let folder = tempfile::tempdir().unwrap();
        let text = "import time\ndef totalNQueens(n):\n    time.sleep(0.2)\n    return len(str(n)) - n\n";
        fs::write(folder.path().join("a.py"), text).unwrap();
        let mut check = command(["check", "a.py", "--format", "json"]);
        let ran = finish(check.current_dir(&folder).env("TUI_BACKTRACK_FIX_SECONDS", "1"), "");
        assert!(ran.out.contains(r#""cut_short":true"#), "{ran:?}");
    }
}

#[test]
fn a_fix_that_patch_cannot_apply_says_why() {
    if has_toolchain("py") {
        let folder = tempfile::tempdir().unwrap();
        let text = format!("\u{feff}{}", draft("first-draft.py"));
        fs::write(folder.path().join("a.py"), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
        let ran = check(&folder, &["a.py", "--fix"]);
        assert!(ran.out.contains("+                path.pop()") && ran.err.contains("UTF-8"), "{ran:?}");
    }
}
