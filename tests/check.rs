//! `check`, through the real binary.

pub mod support;

use std::fs;
use std::path::Path;

use serde_json::{Value as Json, json};
use support::{Ran, command, finish, has_toolchain, refusal};

const LEARNERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
const LIMIT: &str = "TUI_BACKTRACK_FIX_SECONDS";

fn check(folder: impl AsRef<Path>, words: &[&str]) -> Ran {
    finish(command(["check"].iter().chain(words)).current_dir(folder), "")
}

fn report(folder: impl AsRef<Path>, words: &[&str]) -> Json {
    let ran = check(folder, &[words, &["--format", "json"]].concat());
    let report: Json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.status, i32::from(report["verdict"] != "right"));
    report
}

fn report_on(file: &str, text: &str, words: &[&str]) -> Json {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let report = report(&folder, &[&[file], words].concat());
    assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), text);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    report
}

/// The verdict and the line are those of expected.tsv, and the twin is right.
fn assert_is_found(file: &str) {
    let table = fs::read_to_string(format!("{LEARNERS}/expected.tsv")).unwrap();
    let row: Vec<&str> = table.lines().find(|row| row.starts_with(file)).unwrap().split('\t').collect();
    let found = report(LEARNERS, &[file, "--fix"]);
    assert_eq!(found["verdict"], row[3], "{file}");
    assert!(row[4].split(',').any(|line| found["line"] == line.parse::<u64>().unwrap()), "{file}: {found}");
    assert!(found["fix"].is_string(), "{file}");
    assert_eq!(report(LEARNERS, &[&file.replace('.', ".fixed.")])["verdict"], "right", "{file}");
}

#[test]
fn it_finds_each_kind_of_fault_in_python() {
    if has_toolchain("py") {
        ["78-closure.py", "17-keypad.py", "39-take-or-skip.py", "47-while.py", "37-blanks.py"]
            .into_iter()
            .for_each(assert_is_found);
    }
}

#[test]
fn it_finds_faults_in_cpp() {
    if has_toolchain("cpp") {
        ["131-substr.cpp", "78-by-value.cpp"].into_iter().for_each(assert_is_found);
    }
}

#[test]
fn it_finds_faults_in_java() {
    if has_toolchain("java") {
        ["90-list.java", "216-fields.java"].into_iter().for_each(assert_is_found);
    }
}

#[test]
fn it_prints_what_the_manual_shows() {
    if has_toolchain("py") {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(format!("{LEARNERS}/40-remain.py"), folder.path().join("mine.py")).unwrap();
        let ran = check(&folder, &["mine.py"]);
        assert_eq!((ran.status, &ran.err[..]), (1, ""));
        assert!(include_str!("../docs/check.md").contains(&format!("check mine.py\n{}```", ran.out)), "{}", ran.out);
    }
}

#[test]
fn an_argument_is_judged_alone_and_the_fix_waits_to_be_asked_for() {
    if has_toolchain("py") {
        assert_eq!(report(LEARNERS, &["40-remain.py", "[1,2]", "3"])["verdict"], "right");
        let found = report(LEARNERS, &["40-remain.py", "candidates = [3,3,3], target = 6"]);
        assert_eq!([&found["inputs"], &found["missing"], &found["fix"]], [&json!(1), &json!([[3, 3]]), &Json::Null]);
    }
}

#[test]
fn state_that_outlives_a_call_is_named() {
    let text = "class Solution:
    found = []
    def generateParenthesis(self, n):
        def search(path, left, right):
            if right == 0:
                self.found.append(path)
            if left > 0:
                search(path + '(', left - 1, right)
            if right > left:
                search(path + ')', left, right - 1)
        search('', n, n)
        return self.found
";
    if has_toolchain("py") {
        let found = report_on("a.py", text, &["--fix"]);
        assert_eq!([&found["verdict"], &found["line"]], [&json!("wrong"), &json!(2)]);
        assert!(found["why"].as_str().unwrap().contains("`self.found`"), "{found}");
        assert!(found["fix"].as_str().unwrap().contains("+        self.found = []"), "{found}");
        assert_eq!(report_on("a.py", text, &[found["input"].as_str().unwrap()])["verdict"], "wrong");
    }
}

#[test]
fn a_total_that_cannot_be_shared_out_is_tried() {
    let text = "def canPartitionKSubsets(nums, k):
    goal, used = sum(nums) // k, [False] * len(nums)
    def fill(start, left, total):
        if left == 0:
            return True
        if total == goal:
            return fill(0, left - 1, 0)
        for i in range(start, len(nums)):
            if not used[i] and total + nums[i] <= goal:
                used[i] = True
                if fill(i + 1, left, total + nums[i]):
                    return True
                used[i] = False
        return False
    return fill(0, k, 0)
";
    if has_toolchain("py") {
        let found = report_on("a.py", text, &["--fix"]);
        assert_eq!([&found["expected"], &found["got"], &found["line"]], [&json!(false), &json!(true), &json!(2)]);
        assert!(found["fix"].as_str().unwrap().contains("+    if sum(nums) % k != 0:"), "{found}");
    }
}

#[test]
fn code_that_may_do_more_than_compute_is_edited_only_where_runs_are_confined() {
    if has_toolchain("py") {
        let folder = tempfile::tempdir().unwrap();
        let outside = folder.path().join("outside.txt");
        let writing = format!("import shutil\ntry:\n    open({outside:?}, 'w')\nexcept OSError:\n    pass\n");
        let text = fs::read_to_string(format!("{LEARNERS}/51-sets.py")).unwrap();
        let found = report_on("a.py", &(writing + &text), &["--fix"]);
        let is_confined = !outside.exists();
        assert_eq!(found["fix"].is_string(), is_confined, "{found}");
    }
}

#[test]
fn only_code_that_lacks_a_pruning_rule_is_told_of_it() {
    if has_toolchain("py") {
        let told = check(LEARNERS, &["77-copying.fixed.py"]);
        assert!(told.status == 0 && told.out.contains("too-few-left"), "{told:?}");
        assert_eq!(check(LEARNERS, &["40-remain.fixed.py"]).out.lines().count(), 1);
    }
}

#[test]
fn what_cannot_be_checked_is_refused() {
    assert!(refusal("check queens").contains("ends in .py"));
    assert!(refusal("check tests/samples/platforms/echo.py").contains("whole program"));
    if has_toolchain("py") {
        assert!(refusal("check tests/learners/22-script.py").contains("--problem parentheses"));
        let ran = finish(command(["check", "40-remain.py"]).current_dir(LEARNERS).env(LIMIT, "soon"), "");
        assert!(ran.status == 2 && ran.err.contains(LIMIT), "{ran:?}");
    }
}
