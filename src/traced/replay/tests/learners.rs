//! Every sample of learners' code, wrong and right, watched from its start to its end and back.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{board_text, of_file, shown};
use crate::languages::Language;
use crate::run::{Ending, Kind, Kinds, Run, Timeline};
use crate::traced::Replay;

/// An endless loop is watched this far.
const MOST_STEPS_WATCHED: u64 = 40_000;
const LOOKS: u64 = 12;

struct LearnerFile {
    path: PathBuf,
    input: String,
    /// `wrong`, `crash`, `endless`, `program`, or for a twin `right`.
    kind: String,
}

fn samples(language: Language) -> Vec<LearnerFile> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let pairs = rows.flat_map(|row| {
        let sample =
            |name: &str, kind: &str| LearnerFile { path: folder.join(name), input: row[2].into(), kind: kind.into() };
        [sample(row[0], row[3]), sample(&row[0].replace('.', ".fixed."), "right")]
    });
    pairs.filter(|sample| Language::of_path(&sample.path) == Some(language)).collect()
}

fn seek(timeline: &mut Timeline, step: u64) {
    while !timeline.seek(step, Instant::now() + Duration::from_secs(1)) {}
}

fn there_and_back(start: &Replay, sample: &LearnerFile) {
    let mut timeline = Timeline::new(Box::new(start.clone()));
    seek(&mut timeline, MOST_STEPS_WATCHED);
    let end = timeline.now().position();
    let wanted: &[_] = match &sample.kind[..] {
        "crash" => &[Some(Ending::Crash)],
        "endless" => &[Some(Ending::Limit), None],
        // A sudoku may take longer than is watched.
        _ => &[Some(Ending::Returned), None],
    };
    assert!(wanted.contains(&end.ending), "{:?}: {}", sample.path, timeline.now().sentence());
    let mut forwards = start.clone();
    let mut seen = Vec::new();
    for step in (0..=LOOKS).map(|look| end.counts.steps * look / LOOKS) {
        while forwards.cursor().step() < step {
            forwards.advance(step, Kinds::NONE);
        }
        seen.push((step, shown(&forwards)));
    }
    for (step, picture) in seen.into_iter().rev() {
        seek(&mut timeline, step);
        assert_eq!(shown(timeline.now()), picture, "{:?} at step {step}", sample.path);
    }
}

/// What was taken for the search, and how it looks at its first answer.
fn reading(start: &Replay, sample: &LearnerFile) -> String {
    let mut run = start.clone();
    while run.position().ending.is_none() && !run.position().is(Kind::Solution) {
        run.advance(u64::MAX, Kinds::of([Kind::Solution]));
    }
    let run_so_far: &dyn Run = &run;
    let path = run_so_far.path();
    let labels: Vec<_> = (1..=path.len().min(5)).map(|depth| run.node_label(&path[..depth])).collect();
    let name = sample.path.file_name().unwrap().display();
    let board = board_text(&run);
    let sentence = run.sentence();
    while run.position().ending.is_none() {
        run.advance(u64::MAX, Kinds::NONE);
    }
    let found = run.position().counts.solutions;
    let search = Vec::from_iter(run.this_step().roles.recursive.clone()).join(" ");
    format!("{name}: {found} found by {search}\n  tree:  {}\n  board: {board}\n  {sentence}\n", labels.join(" > "))
}

fn watch_all(language: Language) {
    if !language.is_installed() {
        return;
    }
    let mut readings = String::new();
    for sample in samples(language) {
        let start = of_file(&sample.path, &sample.input);
        there_and_back(&start, &sample);
        if sample.kind == "right" {
            readings += &reading(&start, &sample);
        }
    }
    insta::assert_snapshot!(language.extension(), readings);
}

#[test]
fn every_python_sample_is_watched_to_its_end_and_back() {
    watch_all(Language::Python);
}

#[test]
fn every_cpp_sample_is_watched_to_its_end_and_back() {
    watch_all(Language::Cpp);
}

#[test]
fn every_java_sample_is_watched_to_its_end_and_back() {
    watch_all(Language::Java);
}
