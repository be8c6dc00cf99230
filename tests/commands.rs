//! The commands that print, through the real binary. `reference/compare.py` checks their results far more widely.

pub mod support;

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};
use support::{command, finish, printed, refusal, run, run_on};

const NEWSPAPER: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const TWO_SOLUTIONS: &str = "85471936297163245826385471934.12.59771.59.234592347681127963845689475123435281976";

fn printed_json(line: &str) -> Value {
    serde_json::from_str(&printed(line)).unwrap()
}

#[test]
fn solve_prints_for_people_and_for_programs() {
    assert_eq!(printed("solve queens 4 --limit 1"), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    assert_eq!(printed("solve 39 2,3,6,7 7"), "[2, 2, 3]\n[7]\n");
    assert_eq!(printed("solve 39 2,3,6,7 7 --format json"), "[[2,2,3],[7]]\n");
    assert_eq!(printed("solve subsets 10,-2"), "[]\n[10]\n[10, -2]\n[-2]\n");
    assert_eq!(printed(r#"solve palindromes '"\u001b"'"#), "[\\u{1b}]\n");
}

#[test]
fn no_answer_is_status_1_for_solve_and_count_alone() {
    for (line, status, out) in [
        ("solve queens 3", 1, ""),
        ("solve queens 3 --format json", 1, "[]\n"),
        ("count queens 3", 1, "0\n"),
        ("count combinations 2 3", 1, "0\n"),
        (
            "trace queens 2 --summary",
            0,
            "{\"steps\":14,\"calls\":3,\"placements\":2,\"rejections\":4,\"solutions\":0}\n",
        ),
    ] {
        let ran = run(line);
        assert_eq!((ran.status, &ran.out[..]), (status, out), "{line}");
    }
}

#[test]
fn a_first_answer_problem_goes_on_only_when_asked_and_count_always_does() {
    let found = |options| printed(&format!("solve word-search AA,AA AA {options}")).lines().count();
    assert_eq!([found(""), found("--limit 3"), found("--all")], [1, 3, 8]);
    assert_eq!(printed("count word-search AA,AA AA"), "8\n");
    assert_eq!(printed("count queens 40 --limit 2 --strategy fewest-candidates"), "2\n");
}

#[test]
fn without_a_copy_every_answer_is_the_path_as_the_run_leaves_it() {
    assert_eq!(printed_json("solve combinations 3 2 --bug no-copy --format json"), json!([[], [], []]));
    assert_eq!(printed_json("solve combinations 3 2 --bug no-copy --format json --limit 2"), json!([[1, 3], [1, 3]]));
    assert!(printed("trace combinations 3 2 --bug no-copy").contains(r#""answer":[1,2]"#));
}

#[test]
fn a_trace_has_a_line_for_each_step() {
    let expected = r#"{"step":1,"event":"call","depth":0}
{"step":2,"event":"place","depth":0,"choice":"0"}
{"step":3,"event":"call","depth":1}
{"step":4,"event":"solution","depth":1,"answer":["Q"]}
{"step":5,"event":"return","depth":1}
{"step":6,"event":"undo","depth":0,"choice":"0"}
{"step":7,"event":"return","depth":0}
"#;
    assert_eq!(printed("trace queens 1"), expected);
    assert_eq!(printed(&format!("trace sudoku {NEWSPAPER}")).lines().count(), 50_228);
    assert_eq!(printed_json("trace sudoku newspaper --summary")["steps"], 50_228);
}

#[test]
fn sudoku_gives_the_same_by_the_fast_solver_and_by_every_strategy() {
    let file = format!("{NEWSPAPER}\n{TWO_SOLUTIONS}\n");
    for way in ["", "--strategy first-empty", "--strategy fewest-candidates", "--strategy exact-cover --threads 2"] {
        assert_eq!(printed(&format!("solve sudoku {NEWSPAPER} {way}")), format!("{SOLVED}\n"));
        assert_eq!(run_on(&format!("count sudoku - {way}"), &file).out, "1\n2\n");
    }
    assert_ne!(run("solve sudoku newspaper --bug no-undo").out, format!("{SOLVED}\n"));
    assert!(printed("solve sudoku newspaper --format text").lines().count() >= 9);
}

#[test]
fn a_minus_sign_begins_a_value_and_the_options_after_it_still_count() {
    for line in
        ["solve subsets -1,2 --format json", "solve subsets --format json --all -1 2", "solve --format=json 78 -- -1,2"]
    {
        assert_eq!(printed_json(line), json!([[], [-1], [-1, 2], [2]]), "{line}");
    }
    assert_eq!(printed("solve palindromes -1"), "[-, 1]\n");
    assert_eq!(printed("count palindromes -- --lang"), "2\n");
}

#[test]
fn compare_shows_what_pruning_saves() {
    let rows = printed_json("compare combinations 20 16 --format json");
    assert_eq!([&rows[0]["calls"], &rows[1]["calls"]], [20_349, 1_047_225]);
    assert_eq!((&rows[1]["without"], &rows[1]["finished"]), (&json!(["too-few-left"]), &json!(true)));
    let table = printed("compare combinations 20 16");
    assert!(table.contains("20,349") && table.contains("without too-few-left"), "{table}");
}

#[test]
fn a_mistake_is_one_line_that_names_it() {
    for (line, expected) in [
        ("solve", "PROBLEM is missing"),
        ("slove queens 8", "did you mean solve?"),
        ("slove queens 8 --format json", "did you mean solve?"),
        ("--ascii solve queens 8", "solve must come first"),
        ("", "solve"),
        ("queens", "solve"),
        ("subsets -1,2 --step 3", "solve"),
        ("queens 65", "65 is not from 1 to 64"),
        ("queens 8 --speed 0", "--speed"),
        ("queens --size 4", "--size is for sudoku"),
        ("--paused", "--paused needs a PROBLEM"),
        ("export queens 4", "--output is missing"),
        ("export queens 4 -o tree.svg --theme light", "--theme does not apply to tree.svg"),
        ("export queens 4 -o run.cast --nodes 50", "--nodes does not apply to run.cast"),
        ("solve qeuens 8", "did you mean queens?"),
        ("solve queens", "n is missing"),
        ("solve queens -1", "n: -1 is not from 1 to 64"),
        ("solve queens 'a\nb\u{1b}'", "b\\u{1b}"),
        ("solve palindromes -a-", "goes after --"),
        ("solve queens 4 --limt 1", "did you mean --limit?"),
        ("solve queens 4 --limit", "--limit needs a value"),
        ("solve queens 4 --limit -1", "--limit: \"-1\" is not a whole number from 1"),
        ("solve queens 4 --limit 1 --limit 2", "--limit is given twice"),
        ("solve queens 4 --format xml", "text, json, line, grid"),
        ("solve queens 4 --format line", "line and grid are for sudoku"),
        ("solve queens 4 --summary", "\"--summary\" does not apply here"),
        ("solve queens 4 --threads 2", "--threads applies only to"),
        ("solve queens 4 --strategy best", "row-by-row, forward-check, fewest-candidates"),
        ("solve queens 4 --lang fr", "en, zh-CN"),
        ("solve sudoku", "PUZZLE is missing"),
        ("solve sudoku newspaper --without sum-too-big", "takes no --without"),
        ("count queens 8 --limit 5 --shard 1/2", "--shard applies only to"),
        ("count queens 8 --shard 3/2", "I from 1 to N"),
        ("count queens 28", "27"),
        ("count queens 28 --strategy forward-check", "27"),
        ("compare queens 4 --bug no-undo", "\"--bug\" does not apply here"),
        ("solve mine.py --limit 1", "--limit is for the built-in problems"),
        ("solve mine.py --bogus", "\"--bogus\" does not apply here"),
        ("solve queens 4 --function f", "--function is for a source file"),
        ("count mine.py", "takes a built-in problem"),
        ("solve sudoku newspaper --distinct", "--distinct does not apply to sudoku"),
        ("export queens 4 --board --nodes 50 -o a.svg", "--nodes cannot go with --board"),
        ("convert", "PUZZLE is missing"),
        ("generate --size 7", "4, 6, 8, 9, 12, 16"),
        (&format!("trace sudoku {}55", ".".repeat(79)), "r9c8"),
    ] {
        let said = refusal(line);
        assert!(said.contains(expected), "{line}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let ran = finish(&mut command([&b"solve"[..], b"palindromes", b"a\xff"].map(OsStr::from_bytes)), "");
    assert_eq!((ran.status, &ran.err[..]), (2, "tui-backtrack: argument 1 is not valid UTF-8\n"));
}

#[test]
fn the_language_changes_help_and_errors_but_not_json() {
    assert!(refusal("--lang zh-CN solve queens 4 --limit").contains("需要一个值"));
    assert!(printed("solve --help --lang=zh_CN").contains("用法"));
    assert_eq!(printed("trace queens 4 --lang zh-CN"), printed("trace queens 4"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_unless_lang_does() {
    let said = |words: &[&str]| finish(command(words).env("LC_ALL", "zh_CN.UTF-8"), "").err;
    assert!(said(&["solve"]).contains("缺少"));
    assert!(said(&["solve", "--lang", "en"]).contains("missing"));
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for line in ["trace queens 30", "solve parentheses 100", "solve queens 20", "generate --count 1000000000"] {
        let mut child = command(line.split(' ')).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{line}");
    }
}

#[test]
fn list_shows_the_families_in_the_order_of_a_course() {
    let list = printed("list");
    let headings: Vec<_> = list.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    assert_eq!(
        headings,
        ["Combinations", "Cutting", "Subsets", "Permutations", "Boards", "More problems", "Built-in puzzles"]
    );
    for part in ["216  combination-sum-3", "exact-cover", "rest-too-long", "skip-across-levels", "newspaper"] {
        assert!(list.contains(part), "{part}");
    }
}

#[test]
fn the_version_the_man_page_and_a_problem_have_their_words() {
    assert_eq!(printed("--version"), format!("tui-backtrack {}\n", env!("CARGO_PKG_VERSION")));
    let page = printed("man");
    assert!(page.contains(".TH tui-backtrack 1") && page.contains(".SS solve") && page.contains(r"\-\-shard I/N"));
    assert!(printed("solve 51 --help").contains("forward-check"));
}

#[test]
fn every_shell_is_told_the_problems() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(printed(&format!("completions {shell}")).contains("combination-sum-2"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_problems_and_what_each_one_takes() {
    let script = printed("completions bash");
    let complete = |words: &str| {
        let ask = format!(
            r#"{script}
            COMP_WORDS=(tui-backtrack {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _tui__backtrack tui-backtrack "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, ask).unwrap();
        String::from_utf8(std::process::Command::new("bash").arg(file.path()).output().unwrap().stdout).unwrap()
    };
    assert_eq!(complete("solve perm"), "permutations permutations-2\n");
    assert_eq!(complete("trace ip-addresses --without ''"), "rest-too-long\n");
}

#[test]
fn a_refusal_is_about_what_was_typed() {
    assert!(refusal("solve 473 1,1,2,2,2 0").contains("0 is not from 1"));
    assert!(refusal("solve 473 1,x").contains("item 2"));
    assert!(refusal("export queens 4 --nodes 5 -o a.svg").contains("from 20 to"));
    assert!(refusal("export queens --blank --bug no-undo -o a.py").contains("--bug"));
}

#[test]
fn a_string_may_hold_a_line_break() {
    assert_eq!(printed("solve palindromes 'a\nb' --format json"), "[[\"a\",\"\\n\",\"b\"]]\n");
}

#[test]
fn a_source_file_is_read_as_a_puzzle_only_after_the_word_sudoku() {
    let folder = tempfile::tempdir().unwrap();
    let run_there = |words: &[&str]| finish(command(words).current_dir(&folder), "");
    for name in ["solver.go", "solver.rs", "solver.TS", "solver.kt", "solver.h", "solver"] {
        std::fs::write(folder.path().join(name), format!("{}\ngrid = \"{NEWSPAPER}\"\n", first_line(name))).unwrap();
        for words in [&["solve", name][..], &["count", name], &["trace", name], &[name]] {
            let ran = run_there(words);
            assert!(ran.status == 2 && ran.err.contains("Python (.py)"), "{words:?}: {ran:?}");
        }
        assert_eq!(run_there(&["solve", "sudoku", name]).out, format!("{SOLVED}\n"));
    }

    fn first_line(name: &str) -> &str {
        if name.contains('.') { "" } else { "#!/usr/bin/perl" }
    }
}

#[test]
fn the_word_sudoku_and_a_dash_after_a_pipe_go_without_saying() {
    let line = NEWSPAPER.replace('0', ".") + "\n";
    for words in ["convert", "convert sudoku", "convert sudoku -"] {
        assert_eq!(run_on(words, NEWSPAPER).out, line, "{words}");
    }
    for words in ["solve", "solve -", "solve sudoku", "solve --format line"] {
        assert_eq!(run_on(words, NEWSPAPER).out, format!("{SOLVED}\n"), "{words}");
    }
    assert_eq!(printed("convert --3-1-----4--4-2 --format line"), "..3.1.....4..4.2\n");
    assert_eq!(printed("generate sudoku --size 4 --seed 1"), printed("generate --size 4 --seed 1"));
}

#[test]
fn json_never_holds_a_character_that_a_terminal_obeys() {
    for character in ['\u{7f}', '\u{9b}', '\u{202e}'] {
        let escaped = format!("\\u{:04x}", u32::from(character));
        for line in [format!("solve palindromes {character} --format json"), format!("trace palindromes {character}")] {
            let out = printed(&line);
            assert!(out.contains(&escaped) && !out.contains(character), "{out}");
        }
    }
}
