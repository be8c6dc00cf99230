//! `check` with the user's own cases or right solution, and on a class.

pub mod support;

use std::fs;
use std::path::Path;

use serde_json::{Value as Json, json};
use support::{Ran, command, finish, has_toolchain};
use tempfile::TempDir;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/any");
const STAIRS: &str = "def ways(n):\n    return 1 if n < 2 else ways(n - 1) + ways(n - 2)\n";
const DOUBLE: &str = "print(2 * int(input()))\n";
const NUMBER: &str = "import sys\nprint(sys.argv[1])\n";

fn check(folder: impl AsRef<Path>, line: &str) -> Ran {
    finish(command(shlex::split(&format!("check {line}")).unwrap()).current_dir(folder), "")
}

fn report(folder: impl AsRef<Path>, line: &str) -> Json {
    let ran = check(folder, &format!("{line} --format json"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{line}: {ran:?}"))
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn each_sample_gets_its_verdict_and_its_twin_is_right() {
    if !["py", "cpp", "java"].into_iter().all(has_toolchain) {
        return;
    }
    let table = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let mut lines_missed = Vec::new();
    for row in table.lines().skip(1) {
        let [file, options, verdict, lines, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let found = report(SAMPLES, &format!("{file} {options}"));
        assert_eq!(found["verdict"], verdict, "{found}");
        if !lines.split(',').any(|line| found["line"] == line.parse::<u64>().unwrap()) {
            lines_missed.push(file);
        }
        let (stem, ending) = file.rsplit_once('.').unwrap();
        let twin = report(SAMPLES, &format!("{stem}.fixed.{ending} {options}"));
        assert_eq!(twin["verdict"], "right", "{twin}");
    }
    assert!(lines_missed.len() <= 2, "{lines_missed:?}");
}

#[test]
fn one_example_is_judged_and_claims_no_more() {
    if has_toolchain("py") {
        let folder = folder_of(&[("a.py", &format!("{STAIRS}print(ways(9))\n")), ("b.py", DOUBLE), ("in", "21\r\n")]);
        assert_eq!(check(&folder, "a.py 4 --expect 5"), Ran::quietly(0, "a.py passes your one case.\n"));
        assert_eq!(check(&folder, "b.py --stdin in --expect 42").status, 0);
        let found = report(&folder, "a.py 'n = 4' --expect 8 --fix");
        assert_eq!([&found["expected"], &found["got"], &found["fix"]], [&json!(8), &json!(5), &Json::Null]);
        assert_eq!(report(&folder, "b.py --stdin in --expect 4")["input"], "21\n");
    }
}

#[test]
fn five_hundred_different_inputs_each_meet_fresh_globals() {
    if has_toolchain("py") {
        let counts_calls = "import math\nseen = []\nseen.append(1)\nprint(2 * int(input()) * len(seen))\n";
        let few = "import sys\nprint(sys.argv[2])\n";
        let folder = folder_of(&[("a.py", counts_calls), ("right.py", DOUBLE), ("gen.py", NUMBER), ("few.py", few)]);
        let ran = check(&folder, "a.py --against right.py --generator gen.py");
        assert_eq!(ran, Ran::quietly(0, "a.py agrees with right.py on all 500 inputs.\n"));
        assert_eq!(report(&folder, "a.py --against right.py --generator few.py")["inputs"], 20);
    }
}

#[test]
fn an_order_that_alone_differs_names_the_option() {
    if has_toolchain("py") {
        let folder = folder_of(&[("a.py", "def halves(n):\n    return [n - n // 2, n // 2]\n")]);
        assert!(check(&folder, "a.py 5 --expect [2,3]").out.contains("add --any-order"));
        assert_eq!(check(&folder, "a.py 5 --expect [2,3] --any-order").status, 0);
        assert!(!check(&folder, "a.py 5 --expect [1,4]").out.contains("--any-order"));
    }
}

#[test]
fn a_bad_tool_or_case_is_named_and_never_blamed_on_the_learner() {
    if !has_toolchain("py") {
        return;
    }
    let subsets = include_str!("learners/78-closure.fixed.py");
    let folder = folder_of(&[
        ("mine.py", DOUBLE),
        ("right.py", DOUBLE),
        ("gen.py", NUMBER),
        ("broken.py", "print(1 // 0)\n"),
        ("never.py", "import sys\nsys.exit(1)\n"),
        ("odd.py", "import sys\nsys.exit(3)\n"),
        ("stairs.py", STAIRS),
        ("subsets.py", subsets),
        ("good/1.in", "1"),
        ("good/1.ans", "2"),
        ("bare/1.in", "1"),
        ("false.txt", "input:\n[1]\noutput:\n[[1]]\n"),
        ("garbled.txt", "input:\n1\n2\noutput:\n1\n"),
    ]);
    let causes = [
        ("mine.py --against broken.py --generator gen.py", "the right solution broken.py crashes on line 1"),
        ("mine.py --against right.py --generator broken.py", "the generator broken.py"),
        ("mine.py --against right.py --generator missing", "missing"),
        ("mine.py --cases good --checker never.py", "the checker never.py rejects the right answer"),
        ("mine.py --cases good --checker odd.py", "the checker odd.py ends with status 3"),
        ("mine.py --cases good --checker broken.py", "the checker broken.py"),
        ("mine.py --cases bare", "no case has an output"),
        ("mine.py --against right.py", "--generator"),
        ("mine.py --against stairs.py --cases good", "two functions, or two whole programs"),
        ("subsets.py --cases false.txt", "false.txt:1 does not have the right result"),
        ("stairs.py --cases garbled.txt", "garbled.txt:1 cannot be read"),
    ];
    for (line, cause) in causes {
        let ran = check(&folder, line);
        assert!(ran.status == 2 && ran.err.contains(cause) && ran.err.lines().count() == 1, "{line}: {ran:?}");
    }
}

#[test]
fn a_class_gets_a_row_for_each_file_whatever_the_others_do() {
    if !has_toolchain("py") {
        return;
    }
    let folder = folder_of(&[
        ("class/=1+1.py", STAIRS),
        (
            "class/b/loop.py",
            "def ways(n):\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n",
        ),
        ("class/broken.py", "def ways(n:\n"),
        ("class/deep.py", "def ways(n):\n    return ways(n - 1)\n"),
        ("class/notes.txt", "mine"),
        ("class/right.py", STAIRS),
    ]);
    let class = folder.path().join("class");
    let options = "--against right.py --like 8";
    let ran = check(&class, &format!(". {options} --format json"));
    let reports: Vec<Json> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> = reports.iter().map(|report| report["verdict"].as_str().unwrap()).collect();
    assert_eq!((ran.status, &verdicts[..]), (2, &["right", "right", "error", "endless"][..]), "{ran:?}");

    let ran = check(&class, &format!("b/loop.py =1+1.py {options} --format csv"));
    let rows: Vec<&str> = ran.out.lines().collect();
    assert!(rows[0].starts_with("file,verdict,passed,inputs") && rows[1].starts_with("'=1+1.py,right,8,8"), "{ran:?}");
    assert!(ran.status == 0 && !rows[1].contains("never calls itself") && rows[2].contains("never calls itself"));
}

#[test]
fn a_class_is_summed_up_by_its_commonest_mistakes() {
    if has_toolchain("py") {
        let no_copy = include_str!("learners/78-closure.py");
        let right = include_str!("learners/78-closure.fixed.py");
        let folder = folder_of(&[("a.py", no_copy), ("b.py", right), ("c.py", no_copy)]);
        let ran = check(&folder, ".");
        assert_eq!(ran.status, 1);
        let mistyped = check(&folder, "a.py b.py d.py");
        assert!(mistyped.status == 2 && mistyped.err.contains("d.py: "), "{mistyped:?}");
        assert!(ran.out.contains("3 files: 2 wrong, 1 right.") && ran.out.contains("2  saved-without-copy"), "{ran:?}");
    }
}

#[test]
fn a_function_is_found_by_the_right_ones_name() {
    if has_toolchain("py") {
        let two = "def triple(n):\n    return 3 * n\n\n\ndef double(n):\n    return n + n\n";
        let folder = folder_of(&[("right.py", "def double(n):\n    return 2 * n\n"), ("two.py", two)]);
        assert_eq!(report(&folder, "two.py --against right.py --like 3")["verdict"], "right");
    }
}

#[test]
fn a_failure_beyond_the_examples_is_noted_and_counts_once_it_is_an_example() {
    if !has_toolchain("py") {
        return;
    }
    let folder =
        folder_of(&[("right.py", STAIRS), ("mine.py", &STAIRS.replace("return 1 if", "return 0 if n == 8 else 1 if"))]);
    let ran = check(&folder, "mine.py --against right.py --like 2 --like 5");
    assert!(ran.out.contains("on all 4 inputs") && ran.out.contains("It fails on n = 8, which is outside"), "{ran:?}");
    assert_eq!(report(&folder, "mine.py --against right.py --like 2 --like 5 --like 'n = 8'")["verdict"], "wrong");
    assert!(!check(&folder, "right.py --against right.py --like 2 --like 5").out.contains("It fails"));
}

#[test]
fn a_checker_gets_the_right_ones_names_and_may_rule_out_an_input_of_ours() {
    if !has_toolchain("py") {
        return;
    }
    let checker = "import sys\ngiven, output = (open(path).read() for path in sys.argv[1:3])\n\
                   n, factor = int(given.split('n = ')[1]), int(output)\nsys.exit(not (1 < factor < n and n % factor == 0))\n";
    let right = "def factor(n):\n    return min(k for k in range(2, n + 1) if n % k == 0)\n";
    let mine = "def factor(x):\n    return max(k for k in range(1, x) if x % k == 0)\n";
    let folder = folder_of(&[("right.py", right), ("mine.py", mine), ("checker.py", checker)]);
    let found = report(&folder, "mine.py --against right.py --like 4 --like 10 --checker checker.py");
    assert_eq!([&found["verdict"], &found["inputs"]], [&json!("right"), &json!(5)], "{found}");
}

#[test]
fn a_pass_says_what_the_examples_allow_and_a_failure_beyond_them_is_made_small() {
    if !has_toolchain("py") {
        return;
    }
    let right = "def least(nums):\n    return min(nums)\n";
    let folder = folder_of(&[("right.py", right), ("mine.py", &right.replace("min(nums)", "nums[0]"))]);
    let ran = check(&folder, "mine.py --against right.py --like [10,20,20] --like [10,30,40,50]");
    assert!(ran.status == 0 && ran.out.contains("  nums  3 to 4 items, sorted, each 10 to 50\n"), "{ran:?}");
    assert!(ran.out.contains("It fails on nums = [2,1], which"), "{ran:?}");
}

#[test]
fn a_fault_that_needs_items_to_fit_together_is_found_near_an_example() {
    if !has_toolchain("py") {
        return;
    }
    let right = "def splits(s):\n    return [i for i in range(1, len(s)) if s[:i] == s[i:][::-1]]\n";
    // A random text with so many different letters is hardly ever its own mirror image.
    let mine = right.replace("s[i:][::-1]", "s[i:][::-1] and (i != 5 or len(set(s)) < 5)");
    let folder = folder_of(&[("right.py", right), ("mine.py", &mine)]);
    let found = report(&folder, "mine.py --against right.py --like abcdeffedcba --like ghijkkjihz");
    assert_eq!([&found["verdict"], &found["expected"]], [&json!("wrong"), &json!([5])], "{found}");
}

#[test]
fn a_best_result_that_is_overwritten_is_mended_in_every_language() {
    let body = "int best = 0;\nfor (int k = 1; k < n; k++)\nbest = k * (n - k);\nreturn best;";
    let files = [
        (
            "py",
            "def most(n):\n    best = 0\n    for k in range(1, n):\n        best = k * (n - k)\n    return best\n"
                .into(),
        ),
        ("js", format!("function most(n) {{\n{}\n}}\n", body.replace("int", "let"))),
        ("c", format!("int most(int n) {{\n{body}\n}}\n")),
        ("cpp", format!("int most(int n) {{\n{body}\n}}\n")),
        ("java", format!("class Solution {{ public int most(int n) {{\n{body}\n}} }}\n")),
    ];
    for (ending, text) in files.iter().filter(|(ending, _)| has_toolchain("py") && has_toolchain(ending)) {
        let file = format!("mine.{ending}");
        let folder = folder_of(&[("right.py", "def most(n):\n    return n * n // 4\n"), (&file, text)]);
        let found = report(&folder, &format!("{file} --against right.py --like 12 --fix"));
        assert_eq!(
            [&found["line"], &found["places"][0]["mistake"]],
            [&json!(4), &json!("best-overwritten")],
            "{found}"
        );
        assert!(found["fix"].is_string(), "{found}");
    }
}

#[test]
fn without_a_fix_nothing_is_blamed_on_a_guess() {
    if !has_toolchain("py") {
        return;
    }
    let right = "def pairs(nums):\n    return [[a, b] for a in nums for b in nums if a * a + b == 11 + len(str(a))]\n";
    let mine = "def pairs(nums):\n    found = []\n    for a in nums:\n        found.append([a, a])\n    return found\n";
    let folder = folder_of(&[("right.py", right), ("mine.py", mine)]);
    let found = report(&folder, "mine.py --against right.py --like [1,2,8,3]");
    let places = found["places"].as_array().unwrap();
    assert!(found["verdict"] == "wrong" && places.iter().all(|place| place["mistake"].is_null()), "{found}");
}
