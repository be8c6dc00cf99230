mod code;
mod drawings;
mod properties;
mod shapes;
mod streams;
mod tables;

use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::limits::LONGEST_LINE;
use super::*;
use crate::files;
use crate::sudoku::Grid;
use crate::words::Refusal;

/// Its last column, and its last row, hold givens.
const PUZZLE: &str = ".1....6.4.8.3..92....4.1...3.8.....2...6.23.......8..963...5.....9...1...2.1....8";
const OTHER: &str = "4.....8...61.34....3.2.....1............1...5..7.6..3.8...5....27.3...4...51....2";
const OTHER_SOLVED: &str = "452671893961834257738295416149523678683417925527968134814752369276389541395146782";

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn sample_files() -> Vec<Vec<u8>> {
    let table = fs::read_to_string(samples().join("expected.tsv")).unwrap();
    table.lines().map(|row| fs::read(samples().join(row.split('\t').next().unwrap())).unwrap()).collect()
}

/// Each puzzle as a line, or why it was refused.
fn shown(entries: Result<Vec<Entry>, Refusal>) -> Vec<String> {
    match entries {
        Ok(entries) => {
            entries.into_iter().map(|entry| entry.grid.map_or_else(|no| no.0, |it| it.to_string())).collect()
        }
        Err(refusal) => vec![refusal.0],
    }
}

fn streamed(bytes: impl Into<Vec<u8>>) -> Result<Vec<Entry>, Refusal> {
    Stream::open(Box::new(Cursor::new(bytes.into())), false)?.into_list()
}

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    assert_eq!(shown(read_text(text)), expected, "in\n{text}");
}

/// The rows of a 9×9 line, each with `empty` for an empty cell and `gap` between cells.
fn rows(line: &str, empty: &str, gap: &str) -> Vec<String> {
    let cell = |&mark: &u8| if mark == b'.' { empty.to_string() } else { char::from(mark).to_string() };
    line.as_bytes().chunks(line.len().isqrt()).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect()
}

fn grid(line: &str, empty: &str, gap: &str) -> String {
    rows(line, empty, gap).join("\n") + "\n"
}

fn each_row(line: &str, empty: &str, gap: &str, dress: impl Fn(usize, &str) -> String) -> String {
    rows(line, empty, gap).iter().enumerate().map(|(index, row)| dress(index + 1, row) + "\n").collect()
}

fn list(line: &str, empty: &str, [open, close]: [&str; 2]) -> String {
    rows(line, empty, ", ").iter().map(|row| format!("{open}{row}{close}")).collect::<Vec<_>>().join(",\n")
}

fn written(line: &str, format: Format) -> String {
    let mut out = Vec::new();
    write(&Grid::from_line(line).unwrap(), format, &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn each_format_is_written_as_documented() {
    let line = "..3.1.....4..4.2";
    assert_eq!(written(line, Format::Line), "..3.1.....4..4.2\n");
    assert_eq!(written(line, Format::Grid), ". . | 3 .\n1 . | . .\n----+----\n. . | 4 .\n. 4 | . 2\n");
    assert_eq!(written(line, Format::Sdk), "..3.\n1...\n..4.\n.4.2\n");
    assert_eq!(written(line, Format::Ss), "..|3.\n1.|..\n-----\n..|4.\n.4|.2\n");
    assert_eq!(written(line, Format::Csv), ",,3,\n1,,,\n,,4,\n,4,,2\n");
    assert_eq!(written(line, Format::Json), "[[0,0,3,0],[1,0,0,0],[0,0,4,0],[0,4,0,2]]\n");
    assert_eq!(
        ["a.SDK", "a.csv", "a"].map(|name| Format::of_path(name.as_ref())),
        [Some(Format::Sdk), Some(Format::Csv), None]
    );
}

#[test]
fn entries_know_their_line_and_title() {
    let named = |name: &str| -> Vec<String> {
        let entries = read_file(&samples().join(name), &|| false).unwrap().into_iter();
        entries.map(|entry| format!("{} {}", entry.line, entry.title.unwrap_or_default())).collect()
    };
    assert_eq!(named("euler-96.txt"), ["2 Grid 01", "12 Grid 02", "22 Grid 03"]);
    assert_eq!(named("headers.sdk"), ["6 Sheet 4 of 10."]);
    assert_eq!(named("sections.sdk"), ["6 Left half done"]);
    assert_eq!(named("forum-ed.txt"), ["1 ED=7.2/1.2/1.2", "2 ED=10.4/2.0/1.5 second try"]);
    assert_eq!(named("qqwing-one-line-stats.txt"), ["1 ", "13 "]);
    assert_eq!(named("kaggle-rated.csv"), ["2 ", "3 "]);
    assert_eq!(named("pack.opensudoku"), ["6 ", "7 "]);
    assert!(named("gbk-title.txt")[0].contains("表示空格"));
    assert_eq!(
        read_text(&format!("a\u{1b}[2Jb title\n{PUZZLE}")).unwrap()[0].title.as_deref(),
        Some("a\\u{1b}[2Jb title")
    );
}

#[test]
fn a_repeated_given_is_read_and_only_checking_refuses_it() {
    let entry = read_file(&samples().join("bad-repeat-row.txt"), &|| false).unwrap().remove(0);
    assert_eq!(entry.grid.as_ref().unwrap().conflicts()[0].cells, [2, 7]);
    assert_eq!(entry.checked().unwrap_err().0, "line 1: 3 is twice in row 1, at r1c3 and r1c8");
}

#[test]
fn a_reading_stops_when_it_is_told_to() {
    let asked = std::cell::Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) == 10;
    assert_eq!(shown(read_paste(&format!("{PUZZLE}\n").repeat(100), &stop)), ["the reading was stopped"]);
    assert_eq!(asked.get(), 11);
}

#[test]
fn only_an_ordinary_file_within_the_limit_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path: &Path| read_file(path, &|| false).unwrap_err().0;
    assert!(refusal(folder.path()).ends_with("this is a folder, not a file"));
    let path = folder.path().join("puzzle");
    assert!(refusal(&path).ends_with("puzzle: no such file"));
    File::create(&path).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
    assert!(refusal(&path).contains("16 MiB"));
    fs::write(&path, b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0xl/workbook.xml").unwrap();
    assert!(refusal(&path).contains("not text"));
    if cfg!(unix) {
        let fifo = folder.path().join("fifo");
        assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        assert!(refusal(&fifo).contains("not an ordinary file"));
        assert!(refusal("/dev/zero".as_ref()).contains("not an ordinary file"));
    }
}
