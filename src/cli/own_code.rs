//! `trace` and `export` on a user's own file.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::limits::OUTPUT_BUFFER;
use super::outcome::{Outcome, Status, report};
use super::own_step::step_of;
use super::program_output::{PrintTo, ProgramOutput, run_until};
use crate::job::Cancel;
use crate::json;
use crate::run::{Ending, Run};
use crate::traced::{Prepared, Recording, Replay, Submission};
use crate::watching::OwnRun;
use crate::words::{Refusal, printable};

#[derive(Serialize)]
struct OwnTotals {
    steps: u64,
    calls: u64,
    ended: &'static str,
}

pub fn trace(submission: &Submission, summary: bool) -> Outcome {
    let (prepared, mut run) = start(submission)?;
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
    if summary {
        run_until(&mut run, u64::MAX, PrintTo::Stderr)?;
        let at = run.position();
        let ended = match at.ending {
            Some(Ending::Crash) => "crash",
            Some(Ending::Limit) => "limit",
            _ => "returned",
        };
        let totals = OwnTotals { steps: at.counts.steps, calls: at.counts.calls, ended };
        json::write_line(&mut out, &totals)?;
    }
    let mut output = ProgramOutput::default();
    while run.next_step() {
        json::write_line(&mut out, &step_of(run.cursor()))?;
        PrintTo::Stderr.write(&output.take(run.cursor()))?;
    }
    out.flush()?;
    status(&prepared, &run)
}

/// Starts the run that `export` draws.
pub fn launch(submission: &Submission) -> Result<OwnRun, Refusal> {
    OwnRun::launch(prepare(submission)?)
}

/// Passes on what the run printed up to the last step that was exported, and says if it failed by then.
pub fn ending_of_export(own: &OwnRun, last: Option<u64>) -> Outcome {
    let mut run = own.replay();
    run_until(&mut run, last.unwrap_or(u64::MAX), PrintTo::Stderr)?;
    status(&own.prepared, &run)
}

fn prepare(submission: &Submission) -> Result<Prepared, Refusal> {
    let prepared = submission.prepare(&Cancel::never())?;
    prepared.notes().for_each(report);
    Ok(prepared)
}

fn start(submission: &Submission) -> Result<(Prepared, Replay), Refusal> {
    let prepared = prepare(submission)?;
    let run = Recording::of_steps_alone(&prepared)?.replay();
    Ok((prepared, run))
}

fn status(prepared: &Prepared, run: &Replay) -> Outcome {
    let Some(failure) = run.failure() else { return Ok(Status::Done) };
    if let Some(error) = run.cursor().log().error() {
        return Err(prepared.source.refuse(error.into()).into());
    }
    report(format!("{}: {failure}", printable(&prepared.submission.path.display().to_string())));
    Ok(Status::NoAnswer)
}
