//! Which function of a user's file is called, with what, and the commands that are printed for it.

pub mod support;

use std::path::Path;

use support::{Ran, command, finish, has_toolchain};

const PERMUTE_A_STRING: &str = "\
def permute(s):
    if len(s) <= 1:
        return [s]
    return [s[i] + rest for i in range(len(s)) for rest in permute(s[:i] + s[i + 1:])]
";

fn run_in(folder: &Path, words: &[&str]) -> Ran {
    finish(command(words).current_dir(folder), "")
}

#[test]
fn a_function_with_leetcodes_name_runs_on_what_it_was_written_for() {
    if !has_toolchain("py") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let solve = |code: &str, rest: &[&str]| {
        std::fs::write(folder.path().join("mine.py"), code).unwrap();
        run_in(folder.path(), &[&["solve", "mine.py"], rest].concat()).out
    };
    let with_own_call = format!("{PERMUTE_A_STRING}print(permute('xy'))\n");
    for code in [PERMUTE_A_STRING, &with_own_call] {
        assert_eq!(solve(code, &["ab", "--format", "json"]), "[\"ab\",\"ba\"]\n");
        assert_eq!(solve(code, &["ab", "--function", "permute", "--format", "json"]), "[\"ab\",\"ba\"]\n");
    }
    assert_eq!(solve(&with_own_call, &[]), "['xy', 'yx']\n");
    let counts_zeros = "def solve_sudoku(grid):\n    return sum(grid[r][c] == 0 for r in range(9) for c in range(9))\n";
    assert_eq!(solve(counts_zeros, &["newspaper"]), "51\n");
}

#[cfg(unix)]
#[test]
fn a_printed_command_works_when_it_is_pasted() {
    if !has_toolchain("py") || !support::is_installed("bash") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let forgets_to_copy = "\
def subsets(nums):
    results, path = [], []

    def backtrack(start):
        results.append(path)
        for i in range(start, len(nums)):
            path.append(nums[i])
            backtrack(i + 1)
            path.pop()

    backtrack(0)
    return results
";
    for name in ["-a.py", "a\tb\u{1b}'.py"] {
        std::fs::write(folder.path().join(name), forgets_to_copy).unwrap();
        let report = run_in(folder.path(), &["check", "--", name]).out;
        let commands: Vec<&str> =
            report.lines().filter_map(|line| Some(line.split_once("tui-backtrack ")?.1)).collect();
        assert_eq!(commands.len(), 3, "{report}");
        for rest in commands {
            let pasted = format!("\"$0\" {rest}");
            let mut shell = support::command_of("bash", ["-c", &pasted, support::BINARY]);
            let ran = finish(shell.current_dir(&folder), "");
            // The player gets as far as asking for a terminal.
            let has_worked =
                if rest.contains("--fix") { ran.out.contains("path[:]") } else { ran.err.contains("terminal") };
            assert!(has_worked, "{rest}: {ran:?}");
        }
    }
}

#[test]
fn a_method_of_the_library_is_not_taken_for_the_files_own() {
    let code = "class Bag {\n  int fill(int n) { return n == 0 ? 0 : 2 + fill(n - 1); }\n  \
                void clear(int[] items) { Arrays.fill(items, 0); }\n}\n";
    if has_toolchain("java") {
        assert_eq!(support::beside("Bag.java", code, "solve Bag.java 3"), Ran::quietly(0, "6\n"));
    }
}
