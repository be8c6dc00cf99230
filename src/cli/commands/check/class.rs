//! Checking a class: many files, on all cores, in the order of their paths.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::formats::{self, Format, Found, Settings};
use super::summary::Summary;
use crate::check::{self, Material, Request};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::progress_bar;
use crate::files;
use crate::job::Cancel;
use crate::languages::Source;
use crate::traced::Submission;
use crate::words::{Refusal, refusal};

const MOST_FILES: usize = 10_000;

/// `common` holds the options that every file is judged with.
pub fn check(paths: &[PathBuf], common: &Submission, settings: Settings) -> Outcome {
    let files = source_files(paths, common)?;
    let cancel = Cancel::never();
    let material = Material::gather(common, settings.seed, common.has_input(), &cancel).map_err(Refusal::from)?;
    let mut summary = Summary::new(settings.shows_fix);
    let mut status = Status::Done;
    let bar = progress_bar(files.len() as u64);
    formats::print_header(settings.format)?;

    let judge = |path: &Path| judge(&Submission { path: path.into(), ..common.clone() }, &material, settings, &cancel);
    in_order(&files, judge, &cancel, |path, found| {
        let file = path.display().to_string();
        status = status.max(found.as_ref().map_or(Status::BadInput, |it| Status::of_answers(it.failure.is_none())));
        if settings.format == Format::Text {
            summary.add(&file, &found);
        }
        bar.inc(1);
        bar.suspend(|| formats::print_line(&file, &found, settings))
    })?;
    drop(bar);
    if settings.format == Format::Text {
        summary.lines().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    }
    Ok(status)
}

fn judge(submission: &Submission, material: &Material, settings: Settings, cancel: &Cancel) -> Found {
    let prepared = check::prepare(submission, material, cancel)?;
    if !check::may_run_unasked(&prepared) {
        return Err(refusal!("class-not-confined"));
    }
    let only_its_input = submission.has_input();
    let request = Request {
        prepared: &prepared,
        material,
        only_its_input,
        only_its_entry: false,
        notes_missing_recursion: true,
        seed: settings.seed,
    };
    Ok(check::check(&request, cancel, &mut |_| {})?)
}

/// Hands each result on as soon as all before it have been, so that few are held at once.
fn in_order(
    files: &[PathBuf],
    judge: impl Fn(&Path) -> Found + Sync,
    cancel: &Cancel,
    mut take: impl FnMut(&Path, Found) -> io::Result<()>,
) -> io::Result<()> {
    let (sender, results) = mpsc::channel();
    let judge = &judge;
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let numbered = files.iter().enumerate().par_bridge();
            numbered.try_for_each(|(index, path)| sender.send((index, judge(path))).ok());
        });
        let mut early = BTreeMap::new();
        let mut next = 0;
        for (index, found) in results {
            early.insert(index, found);
            while let Some(found) = early.remove(&next) {
                take(&files[next], found).inspect_err(|_| cancel.cancel())?;
                next += 1;
            }
        }
        Ok(())
    })
}

/// The students' files, without the right solution, the generator and the checker.
fn source_files(paths: &[PathBuf], common: &Submission) -> Result<Vec<PathBuf>, Refusal> {
    let tools: Vec<PathBuf> = common.criteria.programs().filter_map(|path| path.canonicalize().ok()).collect();
    let mut found = Vec::new();
    for path in paths {
        found.extend(if path.is_dir() { files::list(path, usize::MAX)? } else { vec![path.clone()] });
    }
    found.retain(|path| Source::is_named(path) && !path.canonicalize().is_ok_and(|path| tools.contains(&path)));
    found.sort();
    found.dedup();
    match found.len() {
        0 => Err(files::in_file(&paths[0], refusal!("class-empty"))),
        count if count > MOST_FILES => Err(refusal!("class-too-many", count = count, most = MOST_FILES)),
        _ => Ok(found),
    }
}
