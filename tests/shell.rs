//! The commands in pipes and scripts.

pub mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use support::{command, finish, printed, refusal, run, run_on};

const PUZZLE: &str = "4.....8...61.34....3.2.....1............1...5..7.6..3.8...5....27.3...4...51....2";
const SOLVED: &str = "452671893961834257738295416149523678683417925527968134814752369276389541395146782";

/// Sends each text, and reads a line of answer before it sends the next. Standard input is never closed.
fn converse(words: &[&str], texts: &[String]) -> Vec<String> {
    let mut child = command(words).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let ask = |text: &String| input.write_all(text.as_bytes()).and_then(|()| lines.next().unwrap()).unwrap();
    let answers = texts.iter().map(ask).collect();
    child.kill().and_then(|()| child.wait()).unwrap();
    answers
}

#[test]
fn an_answer_waits_neither_for_more_input_nor_for_a_slow_puzzle() {
    let line = format!("{PUZZLE}\n");
    let grid = printed(&format!("convert {PUZZLE} --format grid"));
    assert_eq!(converse(&["solve", "sudoku", "-"], &[line.clone(), grid, line.clone()]), [SOLVED; 3]);
    assert_eq!(converse(&["count", "sudoku", "-"], &[format!("{line}{}\n", ".".repeat(81))]), ["1"]);
}

#[test]
fn what_goes_without_saying_may_be_left_out() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["p.txt", "monday", "queens"] {
        std::fs::write(folder.path().join(name), PUZZLE).unwrap();
    }
    let here = |line: &str| finish(command(line.split(' ')).current_dir(&folder), "");
    for line in ["solve p.txt", "solve --limit 1 monday", &format!("solve {PUZZLE}")] {
        assert_eq!(here(line).out.trim_end(), SOLVED, "{line}");
    }
    for line in ["solve", "solve sudoku", "solve -"] {
        assert_eq!(run_on(line, PUZZLE).out.trim_end(), SOLVED, "{line}");
    }
    assert_eq!(here("count queens 4").out, "2\n");
    assert!(here("p.txt").err.contains("needs a terminal"));
    assert_eq!(here("convert sudoku p.txt --format line").out, run_on("convert --format line", PUZZLE).out);
    assert_eq!(printed("generate sudoku --seed 1"), printed("generate --seed 1"));
    assert_eq!(printed("count 全排列 1,2,3"), "6\n");
    assert_eq!(refusal("solve absent.txt"), "absent.txt: no such file");
    assert!(refusal("solve sudoku").contains("PUZZLE"));
}

#[test]
fn a_theme_overrules_no_color_in_a_recording() {
    let folder = tempfile::tempdir().unwrap();
    let has_colour = |options: &str| {
        let line = format!("export queens 4 --step 2 -o b.cast{options}");
        assert_eq!(finish(command(line.split(' ')).current_dir(&folder).env("NO_COLOR", "1"), "").status, 0);
        std::fs::read_to_string(folder.path().join("b.cast")).unwrap().contains("[38;")
    };
    assert_eq!(["", " --theme dark"].map(has_colour), [false, true]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only man-db has these options")]
fn the_man_page_fits_80_columns_in_both_languages() {
    if !support::is_installed("man") {
        return;
    }
    for language in ["en-US", "zh-Hans"] {
        let page = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&page, run(&format!("man --lang {language}")).out).unwrap();
        let mut man = Command::new("man");
        man.args(["--warnings", "-l"]).arg(page.path()).envs([("MANWIDTH", "80"), ("LC_ALL", "C.UTF-8")]);
        let shown = man.output().unwrap();
        let [shown, warnings] = [shown.stdout, shown.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(warnings, "");
        assert!(shown.contains("tui-backtrack solve"), "{shown}");
        assert_eq!(shown.lines().find(|line| textwrap::core::display_width(line) > 80), None);
    }
}
