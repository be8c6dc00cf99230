//! Known problems in the forms of textbooks and labs: the programs in `samples/forms`, and small ones for each kind.

pub mod support;

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value as Json;
use support::{command, finish, has_toolchain};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/forms");
/// The search for a fix is costly in a compiled language, so it runs to its end only where the verdict waits for it.
const NEEDS_ITS_FIX: [&str; 2] = ["queens-count.java", "queens-print.cpp"];

fn report(folder: &Path, words: &[&str]) -> Json {
    let mut check = command([&["check", "--format", "json", "--fix"], words].concat());
    if !words[0].ends_with(".py") && !NEEDS_ITS_FIX.contains(&words[0]) {
        check.env("TUI_BACKTRACK_FIX_SECONDS", "1");
    }
    let ran = finish(check.current_dir(folder), "");
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{words:?}: {ran:?}"))
}

fn assert_true_verdicts(ending: &str) {
    if !has_toolchain(ending) {
        return;
    }
    let table = fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let suffix = format!(".{ending}");
    let judged = rows.par_iter().filter(|row| row[0].ends_with(&suffix)).map(|row| {
        let options: Vec<&str> = row[1].split_whitespace().collect();
        let found = report(Path::new(SAMPLES), &[&[row[0]], &options[..]].concat());
        assert!(row[2].split(',').any(|verdict| found["verdict"] == verdict), "{found}");
        if found["fix"].is_string() {
            assert!(row[3].split(',').any(|line| found["line"] == line.parse::<u64>().unwrap()), "{found}");
        }
        let twin = row[0].replace(&suffix, &format!(".fixed{suffix}"));
        let found = report(Path::new(SAMPLES), &[&[twin.as_str()], &options[..]].concat());
        assert!(found["verdict"] == "right" && found["form"].is_string(), "{found}");
    });
    assert!(judged.count() > 0);
}

#[test]
fn python_gets_its_true_verdicts() {
    assert_true_verdicts("py");
}

#[test]
fn cpp_gets_its_true_verdicts() {
    assert_true_verdicts("cpp");
}

#[test]
fn java_gets_its_true_verdicts() {
    assert_true_verdicts("java");
}
