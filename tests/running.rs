//! How a user's file is built and run: where, beside which other files, and what is said when the machine lacks something.

pub mod support;

use std::fs;
use std::process::Command;

use support::{Ran, command, finish, has_toolchain};
use tempfile::TempDir;

const SUBSETS: &str = "
def subsets(nums):
    prepare()
    return [[]] if not nums else [head + rest for rest in subsets(nums[1:]) for head in ([], nums[:1])]
";

/// A learner's folder.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = command(shlex::split(line).unwrap());
        command.current_dir(&self.0);
        command
    }

    fn run(&self, line: &str) -> Ran {
        finish(&mut self.command(line), "")
    }

    #[track_caller]
    fn result(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {}{}", ran.out, ran.err);
        ran.out.trim_end().into()
    }

    /// What is said of a file that cannot be run or judged.
    #[track_caller]
    fn error(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 2, "{line}: {}{}", ran.out, ran.err);
        ran.out + &ran.err
    }
}

#[test]
fn only_the_users_own_input_runs_in_their_folder() {
    if !has_toolchain("py") {
        return;
    }
    let code = format!("def prepare():\n    with open('notes.txt', 'w') as notes: notes.write('new')\n{SUBSETS}");
    let folder = Folder::with(&[("a.py", &code), ("notes.txt", "mine")]);
    for line in ["check a.py", "solve a.py", "trace a.py --summary"] {
        folder.result(line);
        assert_eq!(folder.read("notes.txt"), "mine", "{line}");
    }
    folder.result("solve a.py [1]");
    assert_eq!(folder.read("notes.txt"), "new");
}

#[test]
fn set_up_runs_and_the_lines_that_are_left_out_are_named() {
    if !has_toolchain("py") {
        return;
    }
    let code = "T = []\ndef fill(): T.append(7)\nfill()\ndef f(n): return T + [n]\nn = int(input())\nprint(f(n))\n";
    let ran = Folder::with(&[("a.py", code)]).run("solve a.py 1 --function f");
    assert_eq!(ran.out, "[7,1]\n");
    assert!(ran.err.contains("Lines 5, 6 are left out"), "{}", ran.err);
}

#[test]
fn pythons_neighbours_are_imported_and_nothing_is_left_beside_them() {
    if !has_toolchain("py") {
        return;
    }
    let names = ["values", "log", "objects", "probe", "tracer", "leetcode", "solution", "start", "check", "statistics"];
    let imports: String = names.iter().map(|name| format!("import {name}; assert {name}.IS_MINE\n")).collect();
    let folder = Folder::with(&[("a.py", &format!("{imports}def prepare(): pass\n{SUBSETS}"))]);
    for name in names {
        folder.write(&format!("{name}.py"), "IS_MINE = True");
    }
    folder.result("check a.py");
    folder.result("solve a.py [1]");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), names.len() + 1);
}

#[test]
fn what_leetcode_supplies_to_python_is_there() {
    if !has_toolchain("py") {
        return;
    }
    let code = "from leetgo_py import *\nfrom itertools import batched\n\
                def f(n): return [*pairwise(array.array('i', [1, n])), *batched([datetime.MINYEAR, n], 2)]";
    assert_eq!(Folder::with(&[("a.py", code)]).result("solve a.py 2 --format json"), "[[1,2],[1,2]]");
}

#[test]
fn what_the_machine_lacks_is_an_error_and_no_crash() {
    if !has_toolchain("py") {
        return;
    }
    let cases = [
        ("import no_such_package\ndef prepare(): pass", "needs no_such_package, which is not installed"),
        ("size = int(input())\ndef prepare(): return size", "needs the global size"),
        ("def prepare(): raise OSError(28, 'No space left on device')", "the disk is full"),
    ];
    for (top, said) in cases {
        let folder = Folder::with(&[("a.py", &format!("{top}\n{SUBSETS}"))]);
        for line in ["check a.py", "solve a.py [1]"] {
            let error = folder.error(line);
            assert!(error.contains(said), "{line}: {error}");
        }
    }
    let code = format!("def prepare(): open('words.txt')\n{SUBSETS}");
    let error = Folder::with(&[("a.py", &code), ("words.txt", "")]).error("check a.py");
    assert!(error.contains("runs in an empty folder"), "{error}");
}

#[test]
fn raising_the_recursion_limit_changes_nothing() {
    if !has_toolchain("py") {
        return;
    }
    let endless = |first_line| format!("{first_line}\ndef subsets(nums):\n    return subsets(nums)\n");
    let report = |first_line| Folder::with(&[("a.py", &endless(first_line))]).run("check a.py [1]");
    let plain = report("import sys");
    assert_eq!(plain.status, 1);
    assert_eq!(report("import sys; sys.setrecursionlimit(10**6)"), plain);
}

#[test]
fn a_whole_program_reads_our_input_and_a_function_leaves_it_alone() {
    if !has_toolchain("py") {
        return;
    }
    let folder = Folder::with(&[("a.py", "print(int(input()) * 2)"), ("f.py", "def f(input): return 1"), ("in", "4")]);
    assert_eq!(finish(&mut folder.command("solve a.py"), "21\n"), Ran::quietly(0, "42\n"));
    let file = fs::File::open(folder.0.path().join("in")).unwrap();
    assert_eq!(finish(folder.command("solve a.py").stdin(file), ""), Ran::quietly(0, "8\n"));

    let mut child = folder.command("solve f.py 1").spawn().unwrap();
    let _never_closed = child.stdin.take();
    assert_eq!(support::wait_for(child), Ran::quietly(0, "1\n"));
}

#[cfg(unix)]
#[test]
fn a_python3_that_is_a_stub_is_passed_over() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    if !has_toolchain("py") {
        return;
    }
    let stub = "#!/bin/sh\necho 'xcrun: error: invalid active developer path' >&2; exit 1\n";
    let folder = Folder::with(&[("a.py", "import sys; print(sys.executable)"), ("bin/python3", stub)]);
    let working = folder.result("solve a.py");
    let bin = folder.0.path().join("bin");
    fs::set_permissions(bin.join("python3"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = || finish(folder.command("solve a.py").env("PATH", &bin).env_remove("PYTHON"), "");
    assert!(run().err.contains("Python 3.8 or later"));
    symlink(working, bin.join("python")).unwrap();
    assert_eq!(run().status, 0);
}

#[test]
fn a_cpp_header_is_found_one_folder_up_and_a_change_in_it_is_noticed() {
    if !has_toolchain("cpp") {
        return;
    }
    let code = "#include \"LC_IO.h\"\nint f(int n) { return TreeNode{n}.val + EXTRA; }";
    let header = "#include \"extra.h\"\nstruct TreeNode { int val; };";
    let folder = Folder::with(&[("78/a.cpp", code), ("LC_IO.h", header), ("extra.h", "#define EXTRA 10")]);
    assert_eq!(folder.result("solve 78/a.cpp 1"), "11");
    folder.write("extra.h", "#define EXTRA 20");
    assert_eq!(folder.result("solve 78/a.cpp 1"), "21");
    fs::remove_file(folder.0.path().join("extra.h")).unwrap();
    assert!(folder.error("solve 78/a.cpp 1").contains("needs extra.h"));
}

#[test]
fn cpp_that_only_an_older_standard_takes_is_run() {
    if !has_toolchain("cpp") {
        return;
    }
    let code = "#include <bits/stdc++.h>\nusing namespace std;\nint numbers[2];\nchar s[9];\n\
                int main() { cin >> (s + 1); numbers[0] = s[1] - '0'; cout << numbers[0] + 1; }";
    assert_eq!(finish(&mut Folder::with(&[("a.cpp", code)]).command("solve a.cpp"), "4"), Ran::quietly(0, "5"));
}

#[test]
fn new_memory_that_cpp_never_set_is_not_zero() {
    if !has_toolchain("cpp") {
        return;
    }
    let code = "struct Bag { int sum; };\nunsigned f(int n) { return (new Bag)->sum; }";
    assert_eq!(Folder::with(&[("a.cpp", code)]).result("solve a.cpp 1"), 0xbebe_bebe_u32.to_string());
}

#[test]
fn java_in_a_project_finds_its_neighbours_and_notices_a_change() {
    if !has_toolchain("java") {
        return;
    }
    let code = "package editor.cn;\nimport javafx.util.Pair;\nimport tools.Far;\n\
                public class Plugin { class Solution {\n\
                int f(int n) { return new Pair<>(n, 0).getKey() + Near.TEN + Far.HUNDRED; } } }";
    let near = |ten| format!("package editor.cn; public class Near {{ static int TEN = {ten}; }}");
    let far = "package tools; public class Far { public static int HUNDRED = 100; }";
    let folder =
        Folder::with(&[("editor/cn/Plugin.java", code), ("editor/cn/Near.java", &near(10)), ("tools/Far.java", far)]);
    assert_eq!(folder.result("solve editor/cn/Plugin.java 1"), "111");
    folder.write("editor/cn/Near.java", &near(20));
    assert_eq!(folder.result("solve editor/cn/Plugin.java 1"), "121");
}

#[test]
fn java_names_the_package_or_the_version_that_it_lacks() {
    if !has_toolchain("java") {
        return;
    }
    let folder = Folder::with(&[
        ("a.java", "import no.such.Thing;\nclass A { int f(int n) { return n; } }"),
        ("b.java", "class B { int f(int n) { return new ArrayList<>(List.of(n)).removeLast(); } }"),
    ]);
    assert!(folder.error("solve a.java 1").contains("needs no.such, which is not installed"));
    let ran = folder.run("solve b.java 1");
    assert!(ran.out == "1\n" || ran.err.contains("uses removeLast(), which needs JDK 21"), "{ran:?}");
}
