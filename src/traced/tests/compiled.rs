//! C++ and Java, really compiled and run.

use std::time::Duration;

use serde_json::json;

use super::*;
use crate::job::Cancel;
use crate::languages::Language;
use crate::process::{Exceeded, PipeRead};
use crate::traced::{Caller, Invocation, Recording, Response};

const FAULTS_CPP: &str = include_str!("../../../tests/programs/faults.cpp");
const FAULTS_JAVA: &str = include_str!("../../../tests/programs/Faults.java");

fn log(prepared: &Prepared, stdin: Option<&str>) -> String {
    let mut process = prepared.program.trace(&prepared.arguments, stdin).unwrap();
    let mut log = Vec::new();
    while let PipeRead::Bytes(bytes) = process.read(Duration::from_secs(300)) {
        log.extend(bytes);
    }
    String::from_utf8_lossy(&log).into()
}

fn records<'a>(log: &'a str, letter: &str) -> Vec<&'a str> {
    log.lines().filter_map(|record| record.strip_prefix(letter)).collect()
}

fn call(caller: &mut Caller, kind: u32, edit: u32) -> Response {
    let call = Invocation { stdin: "", arguments: &[json!(kind)], edit, steps: 100_000, time: Duration::from_secs(60) };
    caller.call(&call, &Cancel::never()).unwrap().response
}

fn value(reply: Response) -> serde_json::Value {
    let Response::Returned { value, .. } = reply else { panic!("{reply:?}") };
    value
}

/// The results are those of the files compiled and run without us.
#[test]
fn probes_change_nothing_that_a_program_does() {
    let programs = [
        (Language::Cpp, "a.cpp", include_str!("../../../tests/programs/everything.cpp"), "112"),
        (Language::Java, "a.java", include_str!("../../../tests/programs/Everything.java"), "46"),
    ];
    for (_, name, text, result) in programs.into_iter().filter(|it| it.0.is_installed()) {
        let prepared = prepare(name, text, &["1,2,3", "hi", "a", "1.5", "true"]).unwrap();
        assert_eq!(prepared.program.notes, [""; 0]);
        let log = log(&prepared, None);
        assert_eq!((records(&log, "= "), records(&log, "X ")), (vec![result], vec!["returned"]), "{name}");
        let printed: String =
            records(&log, "P ").iter().map(|it| serde_json::from_str::<String>(it).unwrap()).collect();
        assert_eq!(printed.replace('\r', ""), "one two\nthree");
        assert_eq!(records(&log, "C ").len() + records(&log, "N ").len(), records(&log, "R ").len());
    }
}

/// Only changes are written, so a change that is missed would leave the variable wrong to the end.
#[test]
fn the_changes_add_up_to_the_variables() {
    let cpp = "int f(int n) {
        vector<vector<int>> all; vector<int> path; int grid[40][40] = {}; map<int, string> names; set<int> seen;
        for (int i = 0; i < n; i++) {
            path.push_back(i % 7);
            if (path.size() > 2) path.erase(path.begin());
            all.push_back(path);
            grid[i % 40][1] += i;
            names[i % 2] += 'a'; seen.insert(i % 3);
        }
        all.pop_back();
        all.back().push_back(9);
        return 0;\n}";
    let java = "class A { int f(int n) {
        List<List<Integer>> all = new ArrayList<>(); List<Integer> path = new ArrayList<>(); int[][] grid = new int[40][40]; Map<Integer, String> names = new TreeMap<>(); Set<Integer> seen = new TreeSet<>();
        for (int i = 0; i < n; i++) {
            path.add(i % 7);
            if (path.size() > 2) path.remove(0);
            all.add(new ArrayList<>(path));
            grid[i % 40][1] += i;
            names.merge(i % 2, \"a\", String::concat); seen.add(i % 3);
        }
        all.remove(n - 1);
        all.get(n - 2).add(9);
        return 0;\n} }";
    let mut all: Vec<Vec<usize>> = (0..99usize).map(|i| (i.saturating_sub(1)..=i).map(|it| it % 7).collect()).collect();
    all[98].push(9);
    let mut grid = vec![vec![0; 40]; 40];
    (0..100).for_each(|i| grid[i % 40][1] += i);
    let names = json!({"0": "a".repeat(50), "1": "a".repeat(50)});
    for (_, name, text) in
        [(Language::Cpp, "a.cpp", cpp), (Language::Java, "a.java", java)].into_iter().filter(|it| it.0.is_installed())
    {
        let mut run = Recording::new(&prepare(name, text, &["100"]).unwrap()).unwrap().replay();
        while run.next_step() && run.cursor().line() != Some(12) {}
        let cursor = run.cursor();
        let values = ["all", "grid", "names", "seen"].map(|name| cursor.value(cursor.named(name).unwrap()).to_json());
        assert_eq!(values, [json!(all), json!(grid), names.clone(), json!([0, 1, 2])], "{name}");
        assert!(cursor.named("i").is_none());
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_the_next_call_is_answered() {
    let crashed = |message: &str, line| Response::Crashed { message: message.into(), line };
    let both = [(7, Response::Endless(Exceeded::Depth)), (8, Response::Endless(Exceeded::Steps))];
    let ended = "the program ended before the function returned";
    let cpp = vec![
        (1, crashed("index 3 is out of range: the length is 3", Some(13))),
        (2, crashed("index -1 is out of range: the length is 3", Some(14))),
        (3, crashed("index 3 is out of range: the length is 3", Some(15))),
        (4, crashed("an array's index is out of range", Some(16))),
        (5, Response::Returned { value: json!(0), arguments: vec![json!(5)] }),
        (6, crashed("index 60 is out of range: the length is 2", Some(18))),
        (9, crashed("uncaught exception: mine", Some(21))),
        (10, crashed("it used memory that is not its own (a segmentation fault)", Some(22))),
        (11, crashed("an item was read or removed from an empty container", Some(23))),
        (13, crashed(ended, Some(25))),
    ];
    let java = vec![
        (1, crashed("IndexOutOfBoundsException: Index 3 out of bounds for length 0", Some(9))),
        (9, crashed("IllegalStateException: mine", Some(12))),
        (13, crashed(ended, None)),
    ];
    let languages = [(Language::Cpp, "a.cpp", FAULTS_CPP, cpp), (Language::Java, "a.java", FAULTS_JAVA, java)];
    for (_, name, text, own) in languages.into_iter().filter(|it| it.0.is_installed()) {
        let mut prepared = prepare(name, text, &["0"]).unwrap();
        let mut caller = prepared.program.caller();
        for (kind, expected) in both.iter().chain(&own) {
            assert_eq!(&call(&mut caller, *kind, 0), expected, "{name}, kind {kind}");
        }
        for (kind, end) in [(7, "limit depth"), (9, "failed "), (12, "limit printed")] {
            prepared.arguments = vec![json!(kind)];
            let log = log(&prepared, None);
            assert!(records(&log, "X ")[0].starts_with(end) && records(&log, "R ").is_empty(), "{name}, kind {kind}");
        }
    }
}

#[test]
fn each_call_has_a_new_object_and_globals_last_until_they_are_reset() {
    let python = "calls = 0\nclass Solution:\n def fault(self, kind):\n  global calls\n  calls += 1\n  \
                  self.fresh = getattr(self, 'fresh', 0) + 1\n  return 10 * calls + self.fresh + 100 * tb_edit";
    let languages = [
        (Language::Python, "a.py", python),
        (Language::Cpp, "a.cpp", FAULTS_CPP),
        (Language::Java, "a.java", FAULTS_JAVA),
    ];
    for (_, name, text) in languages.into_iter().filter(|it| it.0.is_installed()) {
        let mut caller = prepare(name, text, &["0"]).unwrap().program.caller();
        assert_eq!([0, 3].map(|edit| value(call(&mut caller, 0, edit))), [11, 321], "{name}");
        caller.reset();
        assert_eq!(value(call(&mut caller, 0, 0)), 11, "{name}");
    }
}

#[test]
fn every_language_counts_about_the_same_steps_and_gives_back_a_changed_argument() {
    let python = "def down(n):\n if n > 0:\n  down(n - 1)\n\
                  def f(a):\n for i in range(100):\n  down(3)\n  a[0] += 1\n return True";
    let down = "void down(int n) {\n if (n > 0)\n  down(n - 1);\n}\n";
    let body = "{\n for (int i = 0; i < 100; i++) {\n  down(3);\n  a[0]++;\n }\n return true;\n}";
    let cpp = format!("{down}bool f(vector<int>& a) {body}");
    let java = format!("{down}boolean f(int[] a) {body}");
    for (name, text) in [("a.py", python), ("a.cpp", &cpp), ("a.java", &java)] {
        if !source(name, text).language.is_installed() {
            continue;
        }
        let mut caller = prepare(name, text, &["[0]"]).unwrap().program.caller();
        let mut call_within = |steps| {
            let call =
                Invocation { stdin: "", arguments: &[json!([0])], edit: 0, steps, time: Duration::from_secs(60) };
            caller.call(&call, &Cancel::never()).unwrap()
        };
        let reply = call_within(10_000);
        assert_eq!(reply.response, Response::Returned { value: json!(true), arguments: vec![json!([100])] }, "{name}");
        assert_eq!(reply.calls, 401, "{name}");
        assert!((1000..1500).contains(&reply.steps), "{name}: {}", reply.steps);
        assert_eq!(call_within(reply.steps), reply, "{name}");
        assert_eq!(call_within(reply.steps - 1).response, Response::Endless(Exceeded::Steps), "{name}");
    }
}

#[test]
fn a_whole_program_is_run_again_and_again_from_its_input_to_its_output() {
    let python = "import sys\nruns = 1\nn = int(open(0).read())\nprint('noise', file=sys.stderr)\n\
                  print(sys.argv[1], n + runs)\nruns += 1\nwhile n == 2: pass\nwhile n == 3: print('x' * 99999)\n\
                  if n == 4: [][0]\nif n == 1: exit(7)";
    let cpp = "int runs = 1, n;\nint main(int, char** words) {\n cin >> n;\n cerr << \"noise\";\n \
               cout << words[1] << ' ' << n + runs++ << endl;\n\n while (n == 2) {}\n \
               while (n == 3) cout << string(99999, 'x');\n if (n == 4) vector<int>()[0];\n return n == 1 ? 7 : 0;\n}";
    let java = "class A { static int runs = 1;\npublic static void main(String[] words) {\n \
                int n = new Scanner(System.in).nextInt();\n System.err.print(\"noise\");\n \
                System.out.println(words[0] + \" \" + (n + runs++));\n\n while (n == 2) {}\n \
                while (n == 3) System.out.print(\"x\".repeat(99999));\n if (n == 4) List.of().get(0);\n \
                if (n == 1) System.exit(7);\n} }";
    for (name, text) in [("a.py", python), ("a.cpp", cpp), ("a.java", java)] {
        if !source(name, text).language.is_installed() {
            continue;
        }
        let mut caller = prepare(name, text, &[]).unwrap().program.caller();
        let mut run = |stdin: &str| {
            let arguments = &[json!(format!("w{stdin}"))];
            let call = Invocation { arguments, stdin, edit: 0, steps: 1000, time: Duration::from_secs(60) };
            caller.call(&call, &Cancel::never()).unwrap()
        };
        assert_eq!(value(run("0").response), "w0 1\n", "{name}");
        let exited = run("1");
        assert_eq!(exited.status, 7, "{name}");
        assert_eq!(value(exited.response), "w1 2\n", "{name}");
        assert_eq!(run("2").response, Response::Endless(Exceeded::Steps), "{name}");
        assert_eq!(run("3").response, Response::Endless(Exceeded::Printed), "{name}");
        assert!(matches!(run("4").response, Response::Crashed { line: Some(9), .. }), "{name}");
        assert_eq!(value(run("10").response), "w10 11\n", "{name}");
    }
}

#[test]
fn a_python_call_ends_even_if_it_catches_everything_or_takes_no_steps() {
    let code = "def f(kind):\n while kind == 0:\n  try: f(2)\n  except: pass\n if kind == 1: sum(count())\n \
                return [0 for _ in count()] if kind == 3 else 0";
    if !Language::Python.is_installed() {
        return;
    }
    let mut caller = prepare("a.py", code, &["0"]).unwrap().program.caller();
    for (kind, limit) in [(0, Exceeded::Steps), (1, Exceeded::Time), (3, Exceeded::Steps)] {
        let call =
            Invocation { stdin: "", arguments: &[json!(kind)], edit: 0, steps: 1000, time: Duration::from_millis(200) };
        assert_eq!(caller.call(&call, &Cancel::never()).unwrap().response, Response::Endless(limit));
    }
}

#[test]
fn an_error_names_the_users_own_line() {
    let cases = [
        (Language::Python, "a.py", "def f(n):\n    x = 1\n    if n\n        return x\n"),
        (Language::Cpp, "a.cpp", "int f(int n) {\n  int x = 1;\n  return y;\n}"),
        (Language::Cpp, "a.cpp", "int f(int n) {\n  list<int> x;\n  sort(x.begin(), x.end());\n  return 0;\n}"),
        (Language::Java, "a.java", "class A { int f(int n) {\n  int x = 1;\n  return y;\n} }"),
    ];
    for (_, name, text) in cases.into_iter().filter(|it| it.0.is_installed()) {
        let refusal = prepare(name, text, &["1"]).err().unwrap().0;
        assert!(refusal.starts_with(&format!("{name}: line 3: ")) && !refusal.contains("tb_"), "{refusal}");
    }
}

#[test]
fn a_whole_program_keeps_its_macros_its_own_names_and_its_input() {
    let cpp = "#include <iostream>\nusing namespace std;\n#define rep(i, a, b) for (int i = a; i < b; i++)\n\
               #define int long long\nint n, map[3];\nsigned main() {\n  cin >> n;\n  rep(i, 0, n) map[1] += i;\n  \
               rep(i, 0, 2) {\n    map[1]++;\n  }\n  cout << map[1];\n}";
    let java = "public class Main { public static void main(String[] words) {\n  \
                System.out.print(new Scanner(System.in).nextInt() * 2);\n  System.exit(0);\n} }";
    let languages = [(Language::Cpp, "a.cpp", cpp, 1), (Language::Java, "Main.java", java, 0)];
    for (_, name, text, notes) in languages.into_iter().filter(|it| it.0.is_installed()) {
        let prepared = prepare(name, text, &[]).unwrap();
        let log = log(&prepared, Some("4\n"));
        assert_eq!((records(&log, "P "), records(&log, "X ")), (vec!["\"8\""], vec!["returned"]), "{log}");
        assert_eq!(prepared.program.notes.len(), notes);
    }
}

#[test]
fn a_file_that_refuses_some_probes_gets_fewer_and_that_is_said() {
    if Language::Cpp.is_installed() {
        // No template can take `same`, whose length is known only at run time.
        let prepared =
            prepare("a.cpp", "int f(int n) {\n  int a[n];\n  auto& same = a;\n  return n;\n}", &["3"]).unwrap();
        assert!(prepared.program.notes[0].contains("only its calls and lines"));
        assert_eq!(log(&prepared, None), "C 1 f\nL 2\nL 3\nL 4\nR 4\n= 3\nX returned\n");
    }
}

#[test]
fn a_number_that_a_lambda_has_captured_changes_at_its_line() {
    let code =
        "int f(int n) {\n  int total = 0;\n  auto add = [&](int n) {\n    total += n;\n  };\n  add(5);\n  return n;\n}";
    if Language::Cpp.is_installed() {
        assert!(log(&prepare("a.cpp", code, &["1"]).unwrap(), None).contains("L 4\nW total 5\n"));
    }
}

#[test]
fn an_error_names_what_is_missing_or_mistyped() {
    let cases = [
        (Language::Cpp, "a.cpp", "int g(int);\nint f(int n) { return g(n); }", "g(int)"),
        (Language::Cpp, "a.cpp", "int f(int n) { return n； }", "\"；\" is a full-width"),
        (Language::Java, "a.java", "class A { int f(int n) { return g(n); } }", "cannot find symbol: method g(int)"),
        (Language::Java, "a.java", "class A { int f(int n) { return n； } }", "\"；\" is a full-width"),
    ];
    // The linker of macOS puts the name on a line of its own.
    for (_, name, text, said) in
        cases.into_iter().skip(cfg!(target_os = "macos").into()).filter(|it| it.0.is_installed())
    {
        let refusal = prepare(name, text, &["1"]).err().unwrap().0;
        assert!(refusal.contains(said), "{refusal}");
    }
}
