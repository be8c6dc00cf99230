//! The places, lessons and fixes that `check` gives for first drafts, through the real binary.

pub mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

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
fn the_laws_hold_in_every_language() {
    if has_toolchain("py") {
        assert_is_mended("own-count.py", &["4 number-not-shared", "15 missing-undo"]);
    }
    if has_toolchain("c") {
        assert_is_mended("saved-pointer.c", &["6 saved-without-copy", "11 missing-undo"]);
    }
    if has_toolchain("js") {
        assert_is_mended("shared-counter.js", &["6 saved-without-copy", "9 shared-state", "3 sorted-as-text"]);
    }
}

#[test]
fn two_faults_that_hide_each_other_are_both_found() {
    if has_toolchain("py") {
        // It finds nothing until both are mended. There is more than one right way to do that.
        let found = report(DRAFTS, "hidden-pair.py");
        assert!(found["fix"].is_string() && places(&found).len() == 2, "{found}");
        assert!(places(&found).contains(&"8 wrong-test".into()), "{found}");
    }
}

#[test]
fn a_broken_law_is_printed_while_the_search_goes_on() {
    if has_toolchain("py") {
        // Only an edit of line 8 reaches the sleep, so the search cannot get past it for a long while.
        let folder = tempfile::tempdir().unwrap();
        let text = draft("law-and-more.py").replace("path.append(i)", "path.append(i if i < n else time.sleep(600))");
        fs::write(folder.path().join("a.py"), format!("{text}import time\n")).unwrap();
        let mut child = command(["check", "a.py"]).current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let is_told = lines.any(|line| line.contains("`path.pop()` is missing"));
        let is_still_searching = child.try_wait().unwrap().is_none();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(is_told && is_still_searching);
    }
}

#[test]
fn the_report_teaches_the_first_mistake_and_counts_the_others() {
    if has_toolchain("py") {
        let ran = check(DRAFTS, &["first-draft.py"]);
        let said = ["Saved without a copy", "That makes 2 mistakes", "`path.pop()` is missing"];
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
fn code_that_is_no_search_is_named_for_what_it_is() {
    if has_toolchain("py") {
        assert_eq!(places(&report(DRAFTS, "single-swaps.py")), ["null builds-only-some"]);
        assert_eq!(places(&report(DRAFTS, "counts-letters.py")), ["null no-search"]);
    }
}

#[test]
fn a_greedy_deal_shows_the_placement_that_it_had_to_take_back() {
    if has_toolchain("py") {
        let mut check = command(["check", "greedy-shares.py", "[3,3,2,2,2,2]", "2"]);
        let ran = finish(check.current_dir(DRAFTS).env("TUI_BACKTRACK_FIX_SECONDS", "1"), "");
        assert!(ran.out.contains("puts 3 into a share that holds 3. The shares are then [6, 0]"), "{ran:?}");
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
