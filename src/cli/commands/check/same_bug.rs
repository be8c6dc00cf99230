//! A built-in run in which the learner's mistake is planted, so that they can watch it beside the right one.

use crate::check::Report;
use crate::cli::outcome::PROGRAM;
use crate::problems::CATALOG;
use crate::values::command_line;

/// Each kind of mistake, and the `--bug` that makes it.
const BUGS: &[(&str, &str)] = &[
    ("saved-without-copy", "no-copy"),
    ("missing-undo", "no-undo"),
    ("not-sorted", "no-sort"),
    ("duplicates-not-skipped", "no-dedupe"),
    ("skips-too-much", "skip-across-levels"),
    ("result-ignored", "ignore-result"),
];

/// The command that plays the first place's mistake, if the problem has that bug.
pub fn command(report: &Report) -> Option<String> {
    let mistake = report.places.first()?.mistake?;
    let (_, bug) = BUGS.iter().find(|(kind, _)| *kind == mistake)?;
    let problem = CATALOG.iter().find(|spec| Some(spec.name) == report.problem)?;
    let planted = problem.bugs.iter().find(|planted| planted.name == *bug)?;
    let words = [&[PROGRAM, problem.name], planted.example, &["--bug", planted.name]].concat();
    Some(command_line(words.into_iter().map(String::from)))
}
