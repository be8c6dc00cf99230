//! `solve` on a user's own file, which runs it as it would run by hand.

use std::io::{self, BufWriter, Write};

use serde_json::Value as Json;

use super::arguments::AnswerFormat;
use super::limits::OUTPUT_BUFFER;
use super::outcome::{Outcome, Status, report};
use super::program_output::{PrintTo, print_beside, run_until};
use super::progress::Stopwatch;
use crate::check::only_computes;
use crate::job::Cancel;
use crate::json;
use crate::process::{Exceeded, RunError};
use crate::run::{Ending, Run};
use crate::traced::{Listener, MOST_PRINTED, PlainEnd, PlainRun, Recording, Submission};
use crate::words::{Refusal, printable, refusal, t};

pub fn solve(submission: &Submission, format: Option<AnswerFormat>) -> Outcome {
    let is_json = match format {
        Some(AnswerFormat::Line | AnswerFormat::Grid) => return Err(refusal!("own-format").into()),
        format => format == Some(AnswerFormat::Json),
    };
    let mut plain = PlainRun::prepare(submission).map_err(Refusal::from)?;
    plain.may_run_again = only_computes(&plain.prepared);
    plain.prepared.notes().for_each(report);
    let print_to = match (&plain.prepared.entry.function, is_json) {
        (Some(_), _) => PrintTo::Stderr,
        (None, false) => PrintTo::Stdout,
        (None, true) => PrintTo::Nowhere,
    };
    let mut printer = Printer { print_to, kept: String::new(), stopwatch: Stopwatch::start() };
    let end = plain.run(&mut printer)?;
    printer.stopwatch.hide();
    let end = end.map_err(|error| match error {
        RunError::DoesNotCompile(_) => error.into(),
        _ => plain.prepared.source.refuse(error.into()),
    })?;

    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
    if print_to == PrintTo::Nowhere {
        json::write_line(&mut out, &printer.kept)?;
    }
    match &end {
        PlainEnd::Finished(Some(result)) if is_json => writeln!(out, "{}", json::escaped(result))?,
        PlainEnd::Finished(Some(result)) => {
            lines_of(result).iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        }
        _ => {}
    }
    out.flush()?;
    let Some(failure) = failure(end, submission) else { return Ok(Status::Done) };
    report(format!("{}: {failure}", printable(&submission.path.display().to_string())));
    Ok(Status::NoAnswer)
}

struct Printer {
    print_to: PrintTo,
    /// What is not printed as it comes.
    kept: String,
    stopwatch: Stopwatch,
}

impl Listener for Printer {
    fn wants_each_line(&self) -> bool {
        self.print_to.is_on_screen()
    }

    fn printed(&mut self, text: &str) -> io::Result<bool> {
        if self.print_to == PrintTo::Nowhere {
            self.kept += text;
        }
        print_beside(&mut self.stopwatch, text, self.print_to)?;
        Ok(self.kept.len() <= MOST_PRINTED)
    }

    fn complained(&mut self, text: &str) -> io::Result<()> {
        print_beside(&mut self.stopwatch, text, PrintTo::Stderr)
    }
}

/// A list of answers has one to a line.
fn lines_of(result: &str) -> Vec<String> {
    let line = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
    let is_answer = |item: &Json| item.is_array() || item.is_string();
    match serde_json::from_str::<Json>(result) {
        // A number too long for 64 bits has not come back as it was.
        Ok(parsed) if parsed.to_string().len() != result.len() => vec![result.into()],
        Ok(Json::Array(items)) if items.first().is_some_and(is_answer) => items.iter().map(line).collect(),
        Ok(Json::String(text)) => vec![text],
        _ => vec![result.into()],
    }
}

fn failure(end: PlainEnd, submission: &Submission) -> Option<String> {
    Some(match end {
        PlainEnd::Finished(_) => return None,
        PlainEnd::Crashed { message, line: Some(line) } => t!("own-crash", line = line.to_string(), message = message),
        PlainEnd::Crashed { message, line: None } => t!("plain-crash", message = message),
        PlainEnd::Exceeded(Exceeded::Depth) => endless_recursion(submission).unwrap_or_else(|| t!("plain-too-deep")),
        PlainEnd::Exceeded(Exceeded::Time | Exceeded::Steps) => t!("plain-too-long"),
        PlainEnd::Exceeded(Exceeded::Memory) => t!("plain-out-of-memory"),
        PlainEnd::Exceeded(Exceeded::Printed) => t!("plain-prints-too-much"),
    })
}

/// Only a trace knows which function kept calling itself, and at which line.
fn endless_recursion(submission: &Submission) -> Option<String> {
    const MOST_STEPS_TO_GET_THERE: u64 = 500_000;
    let prepared = Submission { is_our_input: true, ..submission.clone() }.prepare(&Cancel::never()).ok()?;
    let mut run = Recording::of_steps_alone(&prepared).ok()?.replay();
    run_until(&mut run, MOST_STEPS_TO_GET_THERE, PrintTo::Nowhere).ok()?;
    if run.position().ending == Some(Ending::Limit) { run.failure() } else { None }
}
