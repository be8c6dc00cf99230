//! Checking one file.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::formats::{self, Format, Found, Settings};
use super::text::FixAdvice;
use super::{saved_fix, text};
use crate::check::{self, Material, News, Report, Request};
use crate::cli::outcome::{CommandFailure, Outcome, PROGRAM, Status, report};
use crate::job::Cancel;
use crate::traced::{Prepared, Submission};
use crate::values::path_argument;
use crate::words::{Refusal, t};

pub fn check(submission: &Submission, settings: Settings, save_fix: Option<&Path>) -> Outcome {
    if let Some(path) = save_fix {
        saved_fix::check_path(path)?;
    }
    let file = submission.path.display().to_string();
    let found = match settings.format {
        Format::Text => print_text(submission, &file, settings, save_fix.is_some())?,
        Format::Json | Format::Csv => {
            let found = prepare(submission, settings.seed)
                .and_then(|(material, prepared)| judge(&material, &prepared, settings, |_| {}));
            formats::print_header(settings.format)?;
            formats::print_line(&file, &found, settings)?;
            let found = found?;
            found.notes.iter().for_each(report);
            found
        }
    };
    if let Some(path) = save_fix {
        report(saved_fix::save(&found, path)?);
    }
    Ok(Status::of_answers(found.failure.is_none()))
}

/// The verdict is printed at once, since the search for its place takes longer.
fn print_text(
    submission: &Submission,
    file: &str,
    settings: Settings,
    saves_fix: bool,
) -> Result<Report, CommandFailure> {
    let (material, prepared) = prepare(submission, settings.seed)?;
    let mut printed = Ok(());
    let mut places_shown = 0;
    let found = judge(&material, &prepared, settings, |early| {
        let lines = match early.places.len() {
            0 => text::verdict(early, file, submission.has_input()),
            _ => text::places(early, &prepared, places_shown),
        };
        places_shown = early.places.len();
        printed = print(&lines);
    })?;
    printed?;
    print(&text::places(&found, &prepared, places_shown))?;
    let advice = if saves_fix {
        FixAdvice::Saved
    } else if settings.shows_fix {
        let path = path_argument(&saved_fix::suggested_path(&submission.path));
        FixAdvice::ToSave(command_with(&["--save-fix", &path], submission, settings.seed))
    } else {
        FixAdvice::ToShow(command_with(&["--fix"], submission, settings.seed))
    };
    if found.failure.is_none() {
        print(&text::scope(&material.scope()))?;
    }
    print(&text::findings(&found, &prepared, &advice))?;
    Ok(found)
}

fn prepare(submission: &Submission, seed: u64) -> Result<(Material, Prepared), Refusal> {
    let cancel = Cancel::never();
    let material = Material::gather(submission, seed, submission.has_input(), &cancel)?;
    let prepared = check::prepare(submission, &material, &cancel)?;
    prepared.entry.notes.iter().for_each(report);
    Ok((material, prepared))
}

fn judge(material: &Material, prepared: &Prepared, settings: Settings, mut on_news: impl FnMut(&Report)) -> Found {
    let only_its_input = prepared.submission.has_input();
    let request = Request {
        prepared,
        material,
        only_its_input,
        only_its_entry: false,
        notes_missing_recursion: false,
        seed: settings.seed,
    };
    let spinner = if io::stderr().is_terminal() { ProgressBar::new_spinner() } else { ProgressBar::hidden() };
    let found = check::check(&request, &Cancel::never(), &mut |news| match news {
        News::Judged(early) | News::Placed(early) => spinner.suspend(|| on_news(&early)),
        News::Trying { edits } => spinner.set_message(t!("check-trying", edits = edits)),
    });
    spinner.finish_and_clear();
    let found = found?;
    if settings.shows_fix && found.fix_needs_typing {
        report(t!("check-fix-needs-typing"));
    }
    Ok(found)
}

/// This command with one more option.
fn command_with(option: &[&str], submission: &Submission, seed: u64) -> String {
    let mut words = vec![PROGRAM.to_owned(), "check".into(), path_argument(&submission.path)];
    words.extend(submission.arguments.iter().cloned());
    if seed != 0 {
        words.extend(["--seed".into(), seed.to_string()]);
    }
    words.extend(option.iter().map(|word| word.to_string()));
    submission.command_with_options(words).unwrap_or_default()
}

fn print(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}
