//! A script written against release 64dd466 keeps working: each command in `released/runs.tsv` ends with the status
//! that it had then, and prints the same bytes. That release's drafts are opened in `terminal/drafts.rs`.
//!
//! To hold another command, put it on a line of its own there, build that release, and record its result:
//! `RELEASED=path/to/its/binary cargo test --test released`.

pub mod support;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use support::{BINARY, command_of, finish, hash};

/// A longer output is kept as its hash.
const LONGEST_KEPT: usize = 40;

/// How much of a command's output a script may rely on.
#[derive(Debug, PartialEq)]
enum Promise {
    Bytes,
    /// Each row stays, in order, and others may join them.
    Rows,
    /// It is for people to read.
    Nothing,
}

fn promise(line: &str) -> Promise {
    match line.split(' ').next().unwrap() {
        "compare" if line.contains("--format json") => Promise::Rows,
        "list" => Promise::Rows,
        "compare" | "help" | "man" | "completions" | "--help" | "--version" => Promise::Nothing,
        _ if line.ends_with(" -h") => Promise::Nothing,
        _ => Promise::Bytes,
    }
}

fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")
}

/// Without the measured time. A default strategy with no name may be given the name `loop`.
fn compared_rows(json: &str) -> Vec<String> {
    let rows = json.strip_prefix("[{").and_then(|rows| rows.strip_suffix("}]\n")).unwrap_or_default();
    let untimed = |row: &str| {
        let (before, time_and_after) = row.split_once(r#""seconds":"#)?;
        let (time, after) = time_and_after.split_once(',')?;
        time.parse::<f64>().ok()?;
        Some(format!("{before}{after}").replace(r#""strategy":"loop""#, r#""strategy":null"#))
    };
    rows.split("},{").filter_map(untimed).collect()
}

/// Each problem's number and name, and each puzzle's name. They are sorted, since the list may be arranged anew.
fn listed_rows(list: &str) -> Vec<String> {
    let row = |line: &str| match line.strip_prefix("  ")?.split_whitespace().collect::<Vec<_>>()[..] {
        [number, name, ..] if number.parse::<u32>().is_ok() => Some(format!("{number} {name}")),
        [name, ..] if !name.starts_with("--") => Some(name.to_owned()),
        _ => None,
    };
    list.lines().filter_map(row).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The exit status, and then what is promised of the output.
fn observe(binary: &str, line: &str, folder: &Path) -> Vec<String> {
    let ran = finish(command_of(binary, shlex::split(line).unwrap()).current_dir(folder), "");
    let printed = match promise(line) {
        Promise::Bytes if ran.out.len() <= LONGEST_KEPT => vec![serde_json::to_string(&ran.out).unwrap()],
        Promise::Bytes => vec![format!("{:016x}", hash(&ran.out))],
        Promise::Rows if line == "list" => listed_rows(&ran.out),
        Promise::Rows => compared_rows(&ran.out),
        Promise::Nothing => Vec::new(),
    };
    [vec![ran.status.to_string()], printed].concat()
}

fn is_kept(line: &str, then: &[&str], now: &[String]) -> bool {
    if promise(line) != Promise::Rows {
        return then == now;
    }
    let mut rows = now[1..].iter();
    then.len() > 1 && then[0] == now[0] && then[1..].iter().all(|old| rows.any(|new| new == old))
}

fn is_command(entry: &str) -> bool {
    !entry.is_empty() && !entry.starts_with('#')
}

#[test]
fn every_released_command_does_what_it_did() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["several.txt", "one-broken.txt"] {
        fs::copy(data().join(name), folder.path().join(name)).unwrap();
    }
    let path = data().join("runs.tsv");
    if let Ok(released) = std::env::var("RELEASED") {
        let released = fs::canonicalize(released).unwrap();
        let recorded = |entry: &str| {
            if !is_command(entry) || entry.contains('\t') {
                return format!("{entry}\n");
            }
            format!("{entry}\t{}\n", observe(released.to_str().unwrap(), entry, folder.path()).join("\t"))
        };
        fs::write(&path, fs::read_to_string(&path).unwrap().lines().map(recorded).collect::<String>()).unwrap();
    }
    let runs = fs::read_to_string(path).unwrap();
    let entries: Vec<_> = runs.lines().filter(|entry| is_command(entry)).collect();
    assert!(!entries.is_empty());
    let broken = entries.par_iter().filter_map(|entry| {
        let (line, then) = entry.split_once('\t').unwrap_or_else(|| panic!("not recorded: {entry}"));
        let then = then.split('\t').collect::<Vec<_>>();
        let now = observe(BINARY, line, folder.path());
        (!is_kept(line, &then, &now)).then(|| format!("{line}\n  then {}\n  now  {}\n", then.join(" "), now.join(" ")))
    });
    let broken: String = broken.collect();
    assert!(broken.is_empty(), "{broken}");
}

#[test]
fn a_row_may_be_added_but_not_changed_moved_or_lost() {
    let kept = |now: &str| is_kept("list", &["0", "a", "b"], &now.split(' ').map(String::from).collect::<Vec<_>>());
    assert_eq!(["0 a b", "0 x a y b z"].map(kept), [true; 2]);
    assert_eq!(["1 a b", "0 a c", "0 b a", "0 a", "0"].map(kept), [false; 5]);
}
