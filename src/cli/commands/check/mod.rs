//! `check`: whether a user's solution is right, and where it goes wrong.

mod json;
mod same_bug;
mod text;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::Args;
use indicatif::ProgressBar;

use crate::check::{self, News, Report, Request};
use crate::cli::arguments::{OwnCodeOptions, TableFormat, number};
use crate::cli::outcome::{Outcome, PROGRAM, Status, report};
use crate::files;
use crate::job::Cancel;
use crate::traced::{Prepared, Source, Submission};
use crate::values::{command_line, path_argument};
use crate::words::{Refusal, excerpt, refusal, t};

#[derive(Args)]
pub struct CheckCommand {
    file: String,
    #[arg(value_name = "ARG")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    own: OwnCodeOptions,
    #[arg(long, default_value = "text")]
    format: TableFormat,
    #[arg(long)]
    fix: bool,
    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=u64::MAX))]
    seed: u64,
}

impl CheckCommand {
    pub fn run(self) -> Outcome {
        match self.format {
            TableFormat::Text => self.print_text(),
            TableFormat::Json => self.print_json(),
        }
    }

    /// The verdict is printed at once, since the search for its place takes longer.
    fn print_text(&self) -> Outcome {
        let prepared = self.prepare()?;
        let mut printed = Ok(());
        let mut places_shown = 0;
        let found = self.judge(&prepared, |early| {
            let lines = match early.places.len() {
                0 => text::verdict(early, &self.file, !self.arguments.is_empty()),
                _ => text::places(early, &prepared, places_shown),
            };
            places_shown = early.places.len();
            printed = print(&lines);
        })?;
        printed?;
        print(&text::places(&found, &prepared, places_shown))?;
        let fix_command = if self.fix { None } else { Some(self.with_fix(&prepared.submission)) };
        print(&text::findings(&found, &prepared, fix_command))?;
        Ok(Status::of_answers(found.failure.is_none()))
    }

    fn print_json(&self) -> Outcome {
        let found = self.prepare().and_then(|prepared| self.judge(&prepared, |_| {}));
        crate::json::write_line(&mut io::stdout(), &json::object(&self.file, &found, self.fix))?;
        let found = found?;
        found.notes.iter().for_each(report);
        Ok(Status::of_answers(found.failure.is_none()))
    }

    fn prepare(&self) -> Result<Prepared, Refusal> {
        let submission = self.own.submission(&self.file, &self.arguments)?;
        let submission = submission.ok_or_else(|| refusal!("check-needs-source", word = excerpt(&self.file)))?;
        let entry = submission.entry(&Source::read(&submission.path)?)?;
        check::require_known_problem(&entry).map_err(|cause| files::in_file(&submission.path, cause))?;
        if submission.stdin.is_some() {
            return Err(refusal!("argument-stdin-for-function"));
        }
        let prepared = submission.prepare(&Cancel::never())?;
        prepared.entry.notes.iter().for_each(report);
        Ok(prepared)
    }

    fn judge(&self, prepared: &Prepared, mut on_news: impl FnMut(&Report)) -> Result<Report, Refusal> {
        let request = Request { prepared, only_its_input: !self.arguments.is_empty(), seed: self.seed };
        let spinner = if io::stderr().is_terminal() { ProgressBar::new_spinner() } else { ProgressBar::hidden() };
        let found = check::check(&request, &Cancel::never(), &mut |news| match news {
            News::Judged(early) | News::Placed(early) => spinner.suspend(|| on_news(&early)),
            News::Trying { edits } => spinner.set_message(t!("check-trying", edits = edits)),
        });
        spinner.finish_and_clear();
        let found = found?;
        if self.fix && found.fix_needs_typing {
            report(&t!("check-fix-needs-typing"));
        }
        Ok(found)
    }

    /// This command with `--fix`.
    fn with_fix(&self, submission: &Submission) -> String {
        let mut words = vec![PROGRAM.to_owned(), "check".into(), path_argument(&submission.path)];
        words.extend(submission.arguments.iter().cloned());
        if let Some(problem) = submission.problem {
            words.extend(["--problem".into(), problem.name.into()]);
        }
        if let Some(function) = &submission.function {
            words.extend(["--function".into(), function.clone()]);
        }
        if self.seed != 0 {
            words.extend(["--seed".into(), self.seed.to_string()]);
        }
        words.push("--fix".into());
        command_line(words)
    }
}

fn print(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}
