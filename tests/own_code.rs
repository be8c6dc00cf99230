//! `solve` and `trace` on a user's own file.

pub mod support;

use serde_json::{Value as Json, json};
use support::{Ran, command, finish, has_toolchain};

/// `None` if there is no Python to run it.
fn on_python(verb: &str, code: &str, rest: &[&str]) -> Option<Ran> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.py"), code).unwrap();
    std::fs::write(folder.path().join("input.txt"), "3\n").unwrap();
    has_toolchain("py").then(|| finish(command([verb, "mine.py"].iter().chain(rest)).current_dir(&folder), ""))
}

fn objects(ran: &Ran) -> Vec<Json> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_the_result_and_keeps_what_the_code_prints_apart() {
    let code = "def pairs(n):\n    print('a\\x1b[2J\\tb')\n    return [[i, '回'] for i in range(n)]\n";
    let Some(text) = on_python("solve", code, &["2"]) else { return };
    assert_eq!(text, Ran { status: 0, out: "[0,\"回\"]\n[1,\"回\"]\n".into(), err: "a\\u{1b}[2J\tb\n".into() });
    assert_eq!(on_python("solve", code, &["n = 1", "--format", "json"]).unwrap().out, "[[0,\"回\"]]\n");
}

#[test]
fn a_function_that_changes_its_argument_has_that_as_its_result() {
    let code = "def double(nums):\n    nums *= 2\ndef large(n):\n    return [[10 ** n + 1]]\n";
    let Some(ran) = on_python("solve", code, &["[1,2]", "--function", "double"]) else { return };
    assert_eq!(ran, Ran::quietly(0, "[1,2,1,2]\n"));
    let ran = on_python("solve", code, &["25", "--function", "large"]).unwrap();
    assert_eq!(ran, Ran::quietly(0, "[[10000000000000000000000001]]\n"));
}

#[test]
fn what_a_whole_program_prints_is_its_result() {
    let Some(ran) = on_python("solve", "print(int(input()) * 2)\nexit()\n", &["--stdin", "input.txt"]) else { return };
    assert_eq!(ran, Ran::quietly(0, "6\n"));
}

#[test]
fn a_trace_has_each_step_with_what_it_changed() {
    let code = "def grow(path):\n    path.append(2)\n    size = count(path)\n    return size\ndef count(items):\n    \
                return len(items)\n";
    let Some(ran) = on_python("trace", code, &["[1]"]) else { return };
    let wanted = [
        json!({"step": 1, "event": "call", "depth": 0, "function": "grow", "line": 1, "changes": {"path": [1]}}),
        json!({"step": 2, "event": "line", "depth": 0, "function": "grow", "line": 2, "changes": {"path": [1, 2]}}),
        json!({"step": 3, "event": "line", "depth": 0, "function": "grow", "line": 3}),
        json!({"step": 4, "event": "call", "depth": 1, "function": "count", "line": 5, "changes": {"items": [1, 2]}}),
        json!({"step": 5, "event": "line", "depth": 1, "function": "count", "line": 6}),
        json!({"step": 6, "event": "return", "depth": 1, "function": "count", "line": 6, "returns": 2}),
        json!({"step": 7, "event": "line", "depth": 0, "function": "grow", "line": 3, "changes": {"size": 2}}),
        json!({"step": 8, "event": "line", "depth": 0, "function": "grow", "line": 4}),
        json!({"step": 9, "event": "return", "depth": 0, "function": "grow", "line": 4, "returns": 2}),
    ];
    assert_eq!((ran.status, objects(&ran)), (0, wanted.into()));
    let summary = on_python("trace", code, &["[1]", "--summary"]).unwrap();
    assert_eq!(objects(&summary), [json!({"steps": 9, "calls": 2, "ended": "returned"})]);
}

#[test]
fn a_crash_or_a_limit_is_status_1_and_code_that_cannot_run_is_2() {
    for (code, ended, said) in [
        ("def f(n):\n    return [][n]\n", "crash", "mine.py: It crashes at line 2: IndexError"),
        ("def f(n):\n    return f(n + 1)\n", "limit", "Endless recursion"),
        ("def f(n):\n    import os\n    os._exit(7)\n", "crash", "it exited with status 7"),
    ] {
        let Some(ran) = on_python("trace", code, &["0", "--summary"]) else { return };
        assert_eq!((ran.status, &objects(&ran)[0]["ended"]), (1, &json!(ended)), "{code}");
        assert!(ran.err.contains(said), "{}", ran.err);
        let solved = on_python("solve", code, &["0"]).unwrap();
        assert_eq!((solved.status, &solved.out[..]), (1, ""), "{code}");
    }
    for (code, rest) in [("def f(n):\n    return )\n", &["0"][..]), ("def f(n): pass\n", &["0", "--format", "grid"])] {
        let ran = on_python("solve", code, rest).unwrap();
        assert_eq!((ran.status, ran.err.lines().count()), (2, 1), "{}", ran.err);
    }
}

#[test]
fn an_export_of_a_run_that_fails_is_written_and_has_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let code = "def f(n):\n    print(n)\n    return f(n - 1) // n\n";
    let figure = folder.path().join("tree.dot");
    let Some(ran) = on_python("export", code, &["0", "-o", figure.to_str().unwrap()]) else { return };
    assert!(ran.status == 1 && ran.err.starts_with("0\n-1\n") && ran.err.contains("Endless recursion"), "{}", ran.err);
    assert!(std::fs::read_to_string(&figure).unwrap().contains("f(-1)"));
    let early = on_python("export", code, &["0", "--step", "3", "-o", figure.to_str().unwrap()]).unwrap();
    assert_eq!((early.status, &early.err[..]), (0, "0\n"));
}

#[test]
fn methods_pasted_without_their_class_can_call_each_other() {
    let code = "def subsets(self, nums):\n    return [self.twice(nums)]\ndef twice(self, nums):\n    return nums * 2\n";
    let Some(ran) = on_python("solve", code, &["[1]"]) else { return };
    assert_eq!(ran, Ran::quietly(0, "[1,1]\n"));
}

#[test]
fn a_program_that_reads_and_was_given_nothing_is_told_so() {
    let Some(ran) = on_python("solve", "print(input())\n", &[]) else { return };
    assert!(ran.status == 1 && ran.err.contains("--stdin FILE"), "{}", ran.err);
}
