//! `solve`, `trace` and `export` on a user's own file.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::arguments::AnswerFormat;
use super::limits::OUTPUT_BUFFER;
use super::outcome::{Outcome, Status, report};
use super::progress::Stopwatch;
use crate::job::Cancel;
use crate::json;
use crate::run::{Ending, Kinds, Run};
use crate::traced::{Cursor, Delta, Prepared, Recording, Replay, Submission};
use crate::watching::OwnRun;
use crate::words::{Refusal, printable, refusal};

/// What the program prints is passed on at least this often.
const STEPS_PER_FLUSH: u64 = 1 << 14;

#[derive(Serialize)]
struct OwnStep<'a> {
    step: u64,
    event: &'static str,
    depth: usize,
    function: &'a str,
    line: usize,
    #[serde(skip_serializing_if = "Map::is_empty")]
    changes: Map<String, Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<Json>,
}

#[derive(Serialize)]
struct OwnTotals {
    steps: u64,
    calls: u64,
    ended: &'static str,
}

pub fn solve(submission: &Submission, format: Option<AnswerFormat>) -> Outcome {
    let is_json = match format {
        Some(AnswerFormat::Line | AnswerFormat::Grid) => return Err(refusal!("own-format").into()),
        format => format == Some(AnswerFormat::Json),
    };
    let (prepared, mut run) = start(submission)?;
    let mut out = io::stdout().lock();
    match (&prepared.entry.function, is_json) {
        (None, false) => run_until(&mut run, u64::MAX, &mut out)?,
        (None, true) => {
            run_until(&mut run, u64::MAX, &mut io::sink())?;
            json::write_line(&mut out, &printed_since(run.cursor(), &mut 0))?;
        }
        (Some(_), _) => run_until(&mut run, u64::MAX, &mut io::stderr())?,
    }
    match run.cursor().log().result() {
        Some(result) if is_json => writeln!(out, "{}", json::escaped(&result))?,
        Some(result) => lines_of(&result).iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?,
        None if prepared.entry.function.is_some() && run.failure().is_none() => {
            report(refusal!("process-ended"));
            return Ok(Status::NoAnswer);
        }
        None => {}
    }
    out.flush()?;
    status(&prepared, &run)
}

pub fn trace(submission: &Submission, summary: bool) -> Outcome {
    let (prepared, mut run) = start(submission)?;
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
    if summary {
        run_until(&mut run, u64::MAX, &mut io::stderr())?;
        let at = run.position();
        let ended = match at.ending {
            Some(Ending::Crash) => "crash",
            Some(Ending::Limit) => "limit",
            _ => "returned",
        };
        let totals = OwnTotals { steps: at.counts.steps, calls: at.counts.calls, ended };
        json::write_line(&mut out, &totals)?;
    }
    let mut shown = 0;
    while run.next_step() {
        json::write_line(&mut out, &step_of(run.cursor()))?;
        write_printed(&mut io::stderr(), &printed_since(run.cursor(), &mut shown))?;
    }
    out.flush()?;
    status(&prepared, &run)
}

/// For `export`.
pub fn launch(submission: &Submission) -> Result<OwnRun, Refusal> {
    OwnRun::launch(prepare(submission)?)
}

/// Passes on what the run printed up to the last step that was exported, and says if it failed by then.
pub fn ending_of_export(own: &OwnRun, last: Option<u64>) -> Outcome {
    let mut run = own.replay();
    run_until(&mut run, last.unwrap_or(u64::MAX), &mut io::stderr())?;
    status(&own.prepared, &run)
}

fn prepare(submission: &Submission) -> Result<Prepared, Refusal> {
    let prepared = submission.prepare(&Cancel::never())?;
    prepared.notes().for_each(report);
    Ok(prepared)
}

fn start(submission: &Submission) -> Result<(Prepared, Replay), Refusal> {
    let prepared = prepare(submission)?;
    let run = Recording::new(&prepared)?.replay();
    Ok((prepared, run))
}

fn run_until(run: &mut Replay, last: u64, printed: &mut impl Write) -> io::Result<()> {
    let mut shown = 0;
    let mut stopwatch = Stopwatch::start();
    while run.cursor().end().is_none() && run.cursor().step() < last {
        run.advance(last.min(run.cursor().step() + STEPS_PER_FLUSH), Kinds::NONE);
        let text = printed_since(run.cursor(), &mut shown);
        if !text.is_empty() {
            stopwatch.hide();
            write_printed(printed, &text)?;
            // The stopwatch would be drawn over a line that the program has left open.
            if text.ends_with('\n') {
                stopwatch.show_when_slow();
            }
        }
        stopwatch.show_steps(run.cursor().step());
    }
    Ok(())
}

fn printed_since(cursor: &Cursor, shown: &mut usize) -> String {
    let end = cursor.effects().printed.end;
    if end == *shown { String::new() } else { cursor.log().printed(std::mem::replace(shown, end)..end, str::to_owned) }
}

/// Its lines and tabs stay. Any other control character is written out.
fn write_printed(out: &mut impl Write, text: &str) -> io::Result<()> {
    let shown = |piece: &str| {
        let words = piece.trim_end_matches(['\n', '\t']);
        printable(words) + &piece[words.len()..]
    };
    out.write_all(text.split_inclusive(['\n', '\t']).map(shown).collect::<String>().as_bytes())
}

/// A list of answers has one to a line.
fn lines_of(result: &str) -> Vec<String> {
    let line = |value: &Json| value.as_str().map_or_else(|| value.to_string(), String::from);
    // A number too long for 64 bits would not come back as it was.
    match serde_json::from_str::<Json>(result).ok().filter(|parsed| parsed.to_string().len() == result.len()) {
        Some(Json::Array(items)) if items.first().is_some_and(|it| it.is_array() || it.is_string()) => {
            items.iter().map(line).collect()
        }
        Some(Json::String(text)) => vec![text],
        _ => vec![result.into()],
    }
}

fn step_of(cursor: &Cursor) -> OwnStep<'_> {
    let mut changes = Map::new();
    for change in cursor.changes() {
        if changes.contains_key(&*change.name) {
            continue;
        }
        let value = match (cursor.changed(change), &change.delta) {
            (Some(binding), _) => cursor.value(binding).to_json(),
            (None, Delta::Became { new, .. }) => new.to_json(),
            (None, _) => continue,
        };
        changes.insert(change.name.to_string(), value);
    }
    OwnStep {
        step: cursor.step(),
        event: cursor.event().name(),
        depth: cursor.frames().len().saturating_sub(1),
        function: cursor.frames().last().map_or("", |frame| &frame.function),
        line: cursor.line().unwrap_or(1),
        changes,
        returns: cursor.effects().returned.as_ref().map(|value| value.to_json()),
    }
}

fn status(prepared: &Prepared, run: &Replay) -> Outcome {
    let Some(failure) = run.failure() else { return Ok(Status::Done) };
    if let Some(error) = run.cursor().log().error() {
        return Err(prepared.source.refuse(error.into()).into());
    }
    report(format!("{}: {failure}", printable(&prepared.submission.path.display().to_string())));
    Ok(Status::NoAnswer)
}
