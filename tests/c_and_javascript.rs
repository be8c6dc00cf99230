//! What is particular to C and to JavaScript. The samples are model-written and model-labelled.

pub mod support;

use serde_json::Value as Json;
use support::{beside_on, command, finish, has_toolchain, printed, run};

const SAMPLES: &str = "tests/samples/languages";
const CASES: &str = "--cases tests/samples/languages/queens";

fn report(file: &str, options: &str) -> Json {
    let ran = run(&format!("check {SAMPLES}/{file} {options} --fix --format json"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Each sample has the options that it is judged with, its verdict, the line at fault and the kind of mistake.
fn assert_mended(samples: &[(&str, &str, &str, u32, &str)]) {
    for &(file, options, verdict, line, mistake) in samples {
        let found = report(file, options);
        assert!(found["verdict"] == verdict && found["line"] == line, "{found}");
        assert!(found["places"][0]["mistake"] == mistake && found["fix"].is_string(), "{found}");
        assert_eq!(report(&file.replace('.', ".fixed."), options)["verdict"], "right", "{file}");
    }
}

#[test]
fn the_slips_of_c_are_found_and_mended() {
    if has_toolchain("c") {
        assert_mended(&[
            ("77-saved.c", "", "wrong", 6, "saved-without-copy"),
            ("22-room.c", "", "crash", 4, "too-little-memory"),
            ("queens-lab.c", CASES, "wrong", 16, "shared-state"),
        ]);
    }
}

#[test]
fn the_slips_of_javascript_are_found_and_mended() {
    if has_toolchain("js") {
        assert_mended(&[
            ("51-rows.js", "", "wrong", 3, "shared-rows"),
            ("39-sort.js", "", "wrong", 4, "sorted-as-text"),
            ("46-keys.js", "", "wrong", 11, "loops-over-keys"),
            ("queens-readline.js", CASES, "wrong", 7, "shared-state"),
        ]);
    }
}

#[test]
fn the_probes_change_no_result_and_see_the_variables() {
    let seen_in_c =
        [r#""row":[1,2,3,4]"#, r#""text":"two""#, r#""numbers":[0,0,0,0]"#, r#""link":{"next":null,"value":5}"#];
    let seen_in_javascript = [r#""this.path":[0,1]"#, r#""a":2,"b":1"#, r#""calls":1"#, r#""known":{}"#];
    for (ending, result, seen) in [("c", "124", seen_in_c), ("js", "120", seen_in_javascript)] {
        if !has_toolchain(ending) {
            continue;
        }
        let file = format!("tests/programs/everything.{ending}");
        assert_eq!(printed(&format!("solve {file}")), format!("{result}\n"));
        assert_eq!(run(&format!("check {file} --function f 4 --expect {result}")).status, 0, "{file}");
        let trace = run(&format!("trace {file}")).out;
        for part in [&format!(r#""returns":{result}"#)[..]].into_iter().chain(seen) {
            assert!(trace.contains(part), "{file}: {part}");
        }
    }
}

#[test]
fn c_is_passed_lengths_as_on_leetcode() {
    if !has_toolchain("c") {
        return;
    }
    let code = "char*** same(char*** rows, int rowsSize, int* rowsColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = rowsSize;
    *returnColumnSizes = rowsColSize;
    return rows;
}
void mark(char** board, int boardSize, int* boardColSize) { board[boardSize - 1][boardColSize[0] - 1] = '#'; }
int corner(int n, int grid[n][n], const char word[]) { return grid[n - 1][n - 1] + strlen(word); }
";
    let calls = [
        (r#"same '[["a\"","回"],[]]'"#, r#"[["a\"","回"],[]]"#),
        (r#"mark '[["a","b"],["c","d"]]'"#, r##"[["a","b"],["c","#"]]"##),
        ("corner 2 [[1,2],[3,4]] abc", "7"),
    ];
    for (call, result) in calls {
        let ran = beside_on("a.c", code, &format!("solve a.c --format json --function {call}"), "");
        assert_eq!(ran.out.trim(), result, "{ran:?}");
    }
}

#[test]
fn a_crash_in_c_names_its_line_and_its_cause() {
    if !has_toolchain("c") {
        return;
    }
    let code = "int at(int* items, int index) { return items[index]; }
char** f(int way, int* returnSize) {
    int local[3] = {0};
    char** words = malloc(2 * sizeof(char*));
    words[0] = malloc(2);
    *returnSize = 1;
    if (way == 1) at(local, 3);
    if (way == 2) words[2] = NULL;
    if (way == 3) strcpy(words[0], \"ab\");
    if (way == 4) words[0][0] = 'a';
    if (way > 4) words[0] = strdup(\"a\");
    if (way == 5) free(words[0]);
    if (way == 6) *returnSize = 2;
    if (way == 7) memcpy(local, words, 4 * sizeof(int));
    return words;
}
";
    let crashes = [
        (1, "index 3 is out of range: the length is 3"),
        (8, "index 2 is out of range: the length is 2"),
        (5, "past the end"),
        (5, "no '\\0'"),
        (15, "had been freed"),
        (15, "never set"),
        (14, "16 bytes"),
    ];
    for (way, (line, cause)) in (1..).zip(crashes) {
        let ran = beside_on("a.c", code, &format!("trace a.c --function f {way}"), "");
        assert!(ran.status == 1 && ran.err.contains(cause) && ran.err.contains(&format!("line {line}")), "{ran:?}");
    }
}

#[test]
fn macros_in_c_do_what_they_do_by_hand() {
    if !has_toolchain("c") {
        return;
    }
    let code = "#include <stdio.h>
#define int long long
#define SHOW(x) printf(\"%s=%lld\", #x, x)
signed main() { int a[] = {1LL << 40}; SHOW(a[0]); }
";
    let ran = beside_on("a.c", code, "trace a.c", "");
    assert!(ran.out.contains(r#""a":[1099511627776]"#) && ran.err.contains("a[0]=1099511627776"), "{ran:?}");
}

#[test]
fn the_path_and_the_answers_are_found_in_arrays_and_blocks() {
    if !has_toolchain("c") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let figure = folder.path().join("tree.dot");
    for (file, answers, label) in [("77-saved.fixed.c", "6 answers", "[3,4]"), ("22-room.fixed.c", "5 answers", "(()(")]
    {
        let ran = finish(command(["export", &format!("{SAMPLES}/{file}"), "-o"]).arg(&figure), "");
        let tree = std::fs::read_to_string(&figure).unwrap();
        assert!(ran.status == 0 && tree.contains(answers) && tree.contains(label), "{tree}");
    }
}

#[test]
fn javascript_reads_and_prints_in_each_usual_way() {
    if !has_toolchain("js") {
        return;
    }
    let programs = [
        "console.log(2 * require('fs').readFileSync(0, 'utf8'))",
        "import fs from 'fs'\nfs.writeSync(1, `${2 * fs.readFileSync('/dev/stdin').toString()}`)",
        "let all = ''\nprocess.stdin.on('data', (more) => { all += more }).on('end', () => console.log(2 * all))",
        "process.on('exit', () => console.log(42))\nprocess.stdin.on('data', () => process.exit())",
        "import { createInterface } from 'readline'\n\
         for await (const line of createInterface({ input: process.stdin })) console.log(line * 2)",
    ];
    for code in programs {
        let judged = beside_on("a.js", code, "check a.js --stdin - --expect 42", "21\n");
        assert_eq!(judged.status, 0, "{code}: {judged:?}");
        assert!(beside_on("a.js", code, "trace a.js --summary", "21\n").out.contains("returned"), "{code}");
    }
    assert_eq!(beside_on("a.js", "console.log(2 * process.argv[2])", "check a.js 21 --expect 42", "").status, 0);
}

#[test]
fn a_javascript_file_may_have_an_exit_of_its_own() {
    if has_toolchain("js") {
        let code = "function describe(n) { return n }\nconst exit = describe(3)\nfunction f(n) { return n + exit }\nprocess.exit(1)";
        assert_eq!(beside_on("a.js", code, "solve a.js --function f 1", "").out, "4\n");
    }
}

#[test]
fn what_goes_wrong_in_javascript_is_named() {
    if !has_toolchain("js") {
        return;
    }
    let failures = [
        ("function f(n) {\n  return n.a.b\n}", 1, "line 2"),
        ("function f(n) { try { return f(n) } catch { return 0 } }", 1, "1,000"),
        ("function f(n) {\n  let a\n  let a\n}", 2, "line 3"),
        ("function f(n) {\n  return n", 2, "end of input"),
        ("export function f(n) { total = n }", 1, "total is not defined"),
        ("const _ = require('not-there')\nfunction f(n) {}", 2, "not-there"),
    ];
    for (code, status, words) in failures {
        let ran = beside_on("a.js", code, "trace a.js --summary --function f 1", "");
        assert!(ran.status == status && ran.err.contains(words), "{code}: {ran:?}");
        if status == 2 {
            let plain = beside_on("a.js", code, "solve a.js --function f 1", "");
            assert_eq!((plain.status, plain.err), (ran.status, ran.err));
        }
    }
}

#[test]
fn a_missing_tool_is_named_by_its_variable() {
    for (file, variable) in [("77-saved.c", "CC"), ("39-sort.js", "NODE")] {
        let ran = finish(command(["solve", &format!("{SAMPLES}/{file}")]).env(variable, "not-there"), "");
        assert!(ran.status == 2 && ran.err.contains(variable), "{ran:?}");
    }
}
