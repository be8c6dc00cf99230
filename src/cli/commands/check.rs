//! `check`: whether a user's solution is right, and where it goes wrong.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Map, Value as Json, json};

use crate::check::{self, Failure, News, Report, Request, Symptom};
use crate::cli::arguments::{OwnCodeOptions, TableFormat, number};
use crate::cli::outcome::{Outcome, PROGRAM, Status, report};
use crate::cli::table;
use crate::files;
use crate::job::Cancel;
use crate::traced::{Exceeded, Prepared, Source, Submission};
use crate::values::{command_line, path_argument, spaced};
use crate::words::{excerpt, printable, refusal, shortened, t};

/// Of the answers that are missing, extra or repeated.
const MOST_IN_JSON: usize = 20;
const MOST_IN_TEXT: usize = 4;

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
        let submission = self.own.submission(&self.file, &self.arguments)?;
        let submission = submission.ok_or_else(|| refusal!("check-needs-source", word = excerpt(&self.file)))?;
        let entry = submission.entry(&Source::read(&submission.path)?)?;
        check::require_known_problem(&entry).map_err(|cause| files::in_file(&submission.path, cause))?;
        if submission.stdin.is_some() {
            return Err(refusal!("argument-stdin-for-function").into());
        }
        let prepared = submission.prepare(&Cancel::never()).map_err(crate::words::Refusal::from)?;
        prepared.entry.notes.iter().for_each(report);
        let arguments = (!self.arguments.is_empty()).then_some(&prepared.arguments[..]);
        let request = Request { program: &prepared.program, entry: &prepared.entry, arguments, seed: self.seed };
        let spinner = if io::stderr().is_terminal() { ProgressBar::new_spinner() } else { ProgressBar::hidden() };
        let mut printed = Ok(());
        let found = check::check(&request, &Cancel::never(), &mut |news| match (news, self.format) {
            (News::Judged(early), TableFormat::Text) => printed = print(&self.verdict(&early)),
            (News::Judged(_), TableFormat::Json) => {}
            (News::Trying { edits }, _) => spinner.set_message(t!("check-trying", edits = edits)),
        });
        spinner.finish_and_clear();
        let found = found?;
        let () = printed?;
        match self.format {
            TableFormat::Text => print(&self.findings(&found, &prepared))?,
            TableFormat::Json => {
                found.notes.iter().for_each(report);
                print(&[crate::json::to_string(&self.as_json(&found))])?;
            }
        }
        Ok(Status::of_answers(found.failure.is_none()))
    }

    fn verdict(&self, report: &Report) -> Vec<String> {
        let mut rows = Vec::new();
        if let Some(Failure { input, after, symptom, .. }) = &report.failure {
            let label = if self.arguments.is_empty() { t!("check-label-smallest") } else { t!("check-label-input") };
            rows.push(vec![label, input.clone()]);
            rows.extend(after.iter().map(|after| vec![t!("check-label-after"), after.clone()]));
            rows.extend(describe(symptom).into_iter().map(|(label, text)| vec![label, printable(&text)]));
        }
        [vec![report.headline(&self.file)], table::lines(&rows, &[])].concat()
    }

    fn findings(&self, report: &Report, prepared: &Prepared) -> Vec<String> {
        let Some(failure) = &report.failure else { return report.notes.clone() };
        let place = report.place.as_ref();
        let mut lines = Vec::from_iter(place.map(|place| place.why.clone()));
        lines.push(
            match place.and_then(|place| Some((place.line?, prepared.source.text.lines().nth(place.line? - 1)?))) {
                Some((number, code)) => format!("{number:>5} |   {}", shortened(&printable(code.trim()), 200)),
                None => t!("check-no-place"),
            },
        );
        lines.extend(report.notes.clone());
        let on_failure = Prepared { arguments: failure.arguments.clone(), ..prepared.clone() };
        let watch = on_failure.command(place.and_then(|place| place.step).unwrap_or(0));
        let fix = report.fix.as_ref().filter(|_| !self.fix).and_then(|_| self.with_fix(&prepared.submission));
        let commands = [(t!("check-label-watch"), watch), (t!("check-label-fix"), fix)].into_iter();
        let rows = Vec::from_iter(commands.filter_map(|(label, command)| Some(vec![label, printable(&command?)])));
        lines.extend(table::lines(&rows, &[]));
        match &report.fix {
            Some(diff) if self.fix => {
                lines.extend([String::new(), t!("check-fix-passes")]);
                lines.extend(diff.split_terminator('\n').map(printable_in_diff));
            }
            None if self.fix => lines.push(t!("check-no-fix")),
            _ => {}
        }
        lines
    }

    /// This command with `--fix`, quoted for a POSIX shell.
    fn with_fix(&self, submission: &Submission) -> Option<String> {
        let file = path_argument(&submission.path);
        let seed = self.seed.to_string();
        let options = [
            ("--problem", submission.problem.map(|problem| problem.name)),
            ("--function", submission.function.as_deref()),
            ("--seed", (self.seed != 0).then_some(&*seed)),
        ];
        let options = options.into_iter().filter_map(|(option, value)| Some([option, value?])).flatten();
        let words = [PROGRAM, "check", &file].into_iter().chain(submission.arguments.iter().map(String::as_str));
        let words: Vec<&str> = words.chain(options).chain(["--fix"]).collect();
        Some(command_line(words))
    }

    fn as_json(&self, report: &Report) -> Json {
        let failure = report.failure.as_ref();
        let place = report.place.as_ref();
        let first = |answers: &[Json]| json!(answers[..answers.len().min(MOST_IN_JSON)]);
        let difference = match failure.map(|failure| &failure.symptom) {
            Some(Symptom::Answers { missing, extra, repeated }) => {
                json!({ "missing": first(missing), "extra": first(extra), "repeated": first(repeated) })
            }
            Some(Symptom::Result { expected, got }) => json!({ "expected": expected, "got": got }),
            _ if report.lists_answers => json!({ "missing": [], "extra": [], "repeated": [] }),
            _ => json!({ "expected": null, "got": null }),
        };
        let mut object = json!({
            "verdict": report.verdict(),
            "problem": report.problem.name,
            "inputs": report.inputs,
            "input": failure.map(|failure| &failure.input),
            "line": place.and_then(|place| place.line),
            "step": place.and_then(|place| place.step),
            "why": place.map(|place| &place.why),
            "fix": report.fix.as_ref().filter(|_| self.fix),
        });
        for (key, value) in difference.as_object().into_iter().flat_map(Map::iter) {
            object[key] = value.clone();
        }
        object
    }
}

/// Each row is a label and its text.
fn describe(symptom: &Symptom) -> Vec<(String, String)> {
    let written = |value: &Json| shortened(&spaced(value), 600);
    let list = |(label, answers): (String, &Vec<Json>)| {
        let more = answers.len().checked_sub(MOST_IN_TEXT).filter(|&more| more > 0);
        let shown =
            answers.iter().take(MOST_IN_TEXT).map(written).chain(more.map(|it| t!("check-and-more", count = it)));
        (!answers.is_empty()).then(|| (label, Vec::from_iter(shown).join("  ")))
    };
    match symptom {
        Symptom::Answers { missing, extra, repeated } => {
            let labels = [t!("check-label-missing"), t!("check-label-extra"), t!("check-label-repeated")];
            labels.into_iter().zip([missing, extra, repeated]).filter_map(list).collect()
        }
        Symptom::Result { expected, got } => {
            vec![(t!("check-label-expected"), written(expected)), (t!("check-label-got"), written(got))]
        }
        Symptom::Crash { message, .. } => vec![(t!("check-label-error"), message.clone())],
        Symptom::Endless(limit) => {
            let cause = match limit {
                Exceeded::Depth => t!("check-stopped-depth"),
                Exceeded::Steps | Exceeded::Time => t!("check-stopped-time"),
                Exceeded::Printed => t!("check-stopped-printed"),
                Exceeded::Memory => t!("check-stopped-memory"),
            };
            vec![(t!("check-label-stopped"), cause)]
        }
    }
}

/// `patch` needs the tabs and the carriage return as the file has them.
fn printable_in_diff(line: &str) -> String {
    let (line, end) = line.strip_suffix('\r').map_or((line, ""), |line| (line, "\r"));
    Vec::from_iter(line.split('\t').map(printable)).join("\t") + end
}

fn print(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}
