//! Reading and converting puzzles, through the real program.

pub mod support;

use std::fs;
use std::path::{Path, PathBuf};

use support::{Ran, command, finish};

const PUZZLE: &str = ".1....6.4.8.3..92....4.1...3.8.....2...6.23.......8..963...5.....9...1...2.1....8";

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn run(arguments: &[&str], input: &[u8]) -> Ran {
    finish(command(arguments).args(["--lang", "en"]).current_dir(samples()), input)
}

fn convert(puzzle: &str, format: &str, input: &[u8]) -> Ran {
    run(&["convert", puzzle, "--format", format, "--digits", "usual"], input)
}

fn printed(out: &str) -> Ran {
    Ran::quietly(0, out)
}

#[track_caller]
fn assert_refused(ran: Ran, cause: &str) {
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.err.lines().count() == 1 && ran.err.contains(cause),
        "{ran:?}"
    );
}

/// Each sample's name, and its puzzles or `REFUSE` and the facts to name.
fn expected() -> Vec<(String, String)> {
    let table = fs::read_to_string(samples().join("expected.tsv")).unwrap();
    table.lines().map(|row| row.split_once('\t').unwrap()).map(|(name, result)| (name.into(), result.into())).collect()
}

#[test]
fn every_sample_gives_what_is_expected() {
    let expected = expected();
    let files = fs::read_dir(samples()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert_eq!(expected.len() + 2, files.count(), "each sample needs a row");
    for (name, result) in expected {
        let ran = convert(&name, "line", b"");
        let Some(facts) = result.strip_prefix("REFUSE ") else {
            assert_eq!((ran.status, ran.out), (0, result.replace(' ', "\n") + "\n"), "{name}");
            assert!(ran.err.lines().all(|note| note.contains("is passed over")), "{name}: {}", ran.err);
            continue;
        };
        // The program words a repeat as "3 is twice in row 1, at r1c3 and r1c8".
        let cause = match facts.strip_prefix("repeated given: ") {
            Some(repeat) => repeat.replace(" twice", " is twice").replace(" (", ", at ").replace(')', ""),
            None => facts.into(),
        };
        assert_refused(ran, &cause);
    }
}

#[test]
fn a_collection_of_every_size_reads_back_from_every_format() {
    let results = expected().into_iter().map(|(_, result)| result).filter(|result| !result.starts_with("REFUSE"));
    let lines: String = results.map(|result| result.replace(' ', "\n") + "\n").collect();
    for format in ["line", "grid", "sdk", "ss", "csv", "json"] {
        let written = convert("-", format, lines.as_bytes());
        assert_eq!(convert("-", "line", written.out.as_bytes()), printed(&lines), "{format}");
    }
}

#[test]
fn a_broken_puzzle_keeps_its_place_and_does_not_stop_the_rest() {
    let text = format!("{}\n{PUZZLE}\n11{}\n", &PUZZLE[1..], &PUZZLE[2..]);
    let ran = convert("-", "line", text.as_bytes());
    assert_eq!((ran.status, ran.out), (2, format!("invalid\n{PUZZLE}\ninvalid\n")));
    let err = ["line 1: 80 cells, expected 81", "line 3: 1 is twice in row 1, at r1c1 and r1c2"];
    assert_eq!(ran.err, err.map(|cause| format!("tui-backtrack: {cause}\n")).concat());
    assert!(convert("-", "json", text.as_bytes()).out.starts_with("null\n[[0,1,0,"));
}

#[test]
fn the_argument_may_be_the_puzzle_or_a_name() {
    for text in [PUZZLE.to_string(), PUZZLE.replace('.', "x"), format!("https://example.org/play.htm?s={PUZZLE}")] {
        assert_eq!(convert(&text, "line", b""), printed(&format!("{PUZZLE}\n")));
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles/newspaper.txt");
    assert_eq!(convert("newspaper", "line", b""), printed(&convert(file.to_str().unwrap(), "line", b"").out));
}

#[test]
fn a_near_miss_is_told_what_it_missed() {
    for (argument, cause) in [
        ("monday.sdk", "monday.sdk: no such file"),
        ("../week/12", "../week/12: no such file"),
        (&format!("{PUZZLE}.txt"), "no such file"),
        (".", "this is a folder"),
        (&PUZZLE[1..], "80 cells, expected 81"),
        ("newpaper", "did you mean newspaper?"),
        ("qqq", "`list` shows the built-in puzzles"),
        ("", "is no file, puzzle or built-in name"),
        ("-", "no sudoku found"),
    ] {
        assert_refused(convert(argument, "line", b""), cause);
    }
}

#[test]
fn a_command_for_one_puzzle_refuses_several_and_a_repeat() {
    assert_refused(run(&["trace", "sudoku", "collection.sdm"], b""), "takes one puzzle");
    assert_refused(run(&["trace", "sudoku", "bad-repeat-box.txt"], b""), "1 is twice in box 1, at r1c1 and r3c2");
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    assert_refused(convert("-", "line", &b"1.3.5.7.9\n".repeat(1_700_000)), "16 MiB");
    assert_refused(convert("-", "line", &b"1.".repeat(600_000)), "1 MiB");
    assert_refused(convert("-", "line", &b"[".repeat(100_000)), "limit of 8");
}

#[test]
fn every_command_says_what_it_passes_over() {
    let solved = run(&["solve", PUZZLE], b"").out;
    let note = "tui-backtrack: line 2: the solution of the puzzle before it is passed over";
    for command in [&["convert"][..], &["solve"], &["count"], &["rate"], &["trace", "--summary"]] {
        let one = format!("{PUZZLE}\n{solved}");
        assert_eq!(run(command, one.as_bytes()).err, format!("{note}\n"), "{command:?}");
        if command[0] != "trace" {
            assert_eq!(run(command, one.repeat(3).as_bytes()).err, format!("{note}, and 2 more after it\n"));
        }
    }
}

#[test]
fn a_row_that_a_spreadsheet_has_mangled_is_invalid_in_its_place() {
    let table = format!("quizzes,solutions\n{PUZZLE},1\n2.50639E+79,1.25864E+80\n{PUZZLE},1\n");
    let ran = run(&["count", "sudoku"], table.as_bytes());
    assert_eq!((ran.status, &ran.out[..]), (2, "1\ninvalid\n1\n"));
    assert!(ran.err.starts_with("tui-backtrack: line 3: \"2.50639E+79\" stands where the puzzle should"), "{ran:?}");
}
