//! Each of the learners' samples keeps the trace, the verdict, the line and the fix that release 04ad905 gave it.
//!
//! `RELEASED=path/to/its/binary cargo test --test released_samples` records them in `released/samples.tsv`.

pub mod support;

use std::fs;

use rayon::prelude::*;
use serde_json::Value as Json;
use support::{BINARY, Ran, command_of, finish, has_toolchain, hash};

const LEARNERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/samples.tsv");

struct Sample {
    file: String,
    input: String,
    is_program: bool,
}

/// Each faulty sample, and then its right twin.
fn samples() -> Vec<Sample> {
    let table = fs::read_to_string(format!("{LEARNERS}/expected.tsv")).unwrap();
    let mut samples = Vec::new();
    for row in table.lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        for file in [columns[0].to_owned(), columns[0].replace('.', ".fixed.")] {
            samples.push(Sample { file, input: columns[2].to_owned(), is_program: columns[3] == "program" });
        }
    }
    samples
}

fn run(binary: &str, words: &[&str], input: &str) -> Ran {
    // The release stopped its search by the clock.
    finish(command_of(binary, words).current_dir(LEARNERS).env("TUI_BACKTRACK_FIX_SECONDS", "600"), input)
}

/// The file, the status and hash of its trace, its verdict, its line, and the lines that the fix takes out and puts in.
fn observe(binary: &str, sample: &Sample) -> String {
    let Sample { file, input, is_program } = sample;
    let trace = match is_program {
        true => run(binary, &["trace", file, "--stdin", "-"], input),
        false => run(binary, &["trace", file, input], ""),
    };
    // Where an endless run is stopped is no promise.
    let steps: String = trace.out.split_inclusive('\n').take(20_000).collect();
    let row = format!("{file}\t{}\t{:016x}", trace.status, hash(&steps));
    if *is_program {
        return row;
    }
    let ran = run(binary, &["check", file, "--fix", "--format", "json"], "");
    let report: Json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{file}: {ran:?}"));
    let diff = report["fix"].as_str().unwrap_or_default().lines().skip(2);
    let changes: Vec<&str> = diff.filter(|line| line.starts_with(['+', '-'])).collect();
    format!("{row}\t{}\t{}\t{changes:?}", report["verdict"], report["line"])
}

#[test]
fn every_sample_keeps_its_trace_verdict_line_and_fix() {
    let samples = samples();
    if let Ok(released) = std::env::var("RELEASED") {
        let rows: String = samples.iter().map(|sample| observe(&released, sample) + "\n").collect();
        fs::write(RECORD, rows).unwrap();
        return;
    }
    let record = fs::read_to_string(RECORD).unwrap();
    let recorded: Vec<&str> = record.lines().collect();
    assert_eq!(recorded.len(), samples.len());
    let endings: Vec<&str> = ["py", "cpp", "java"].into_iter().filter(|ending| has_toolchain(ending)).collect();
    let can_run = |sample: &Sample| endings.iter().any(|ending| sample.file.ends_with(ending));
    let changed =
        samples.par_iter().zip(recorded).filter(|(sample, _)| can_run(sample)).filter_map(|(sample, then)| {
            let now = observe(BINARY, sample);
            (now != then).then(|| format!("then {then}\nnow  {now}\n"))
        });
    let changed: String = changed.collect();
    assert!(changed.is_empty(), "{changed}");
}
