//! `trace`: every step as a line of JSON, or their totals.

use std::io::{self, BufWriter, Write};

use clap::Args;
use serde::Serialize;

use crate::cli::arguments::{OwnCodeOptions, SearchOptions, Target, TargetWords};
use crate::cli::limits::OUTPUT_BUFFER;
use crate::cli::outcome::{Outcome, Status};
use crate::cli::own_code;
use crate::cli::progress::SlowNotice;
use crate::cli::totals::Totals;
use crate::json;
use crate::problem_kit::Answer;
use crate::search::{Kind, Kinds, Reason};

#[derive(Serialize)]
struct StepLine<'a> {
    step: u64,
    event: &'static str,
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer<'a>>,
}

#[derive(Args)]
pub struct TraceCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    search: SearchOptions,
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    own: OwnCodeOptions,
}

impl TraceCommand {
    pub fn run(self) -> Outcome {
        let setup = match self.target.resolve(self.search, self.own)? {
            Target::Problem(problem) => problem.setup()?,
            Target::Puzzle(puzzle) => puzzle.setup()?,
            Target::File(submission) => return own_code::trace(&submission, self.summary),
        };
        let mut run = setup.start()?;
        let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
        if self.summary {
            let _notice = SlowNotice::of_any_search();
            run.advance(u64::MAX, Kinds::NONE);
            json::write_line(&mut out, &Totals::from(run.walk.counts))?;
        }
        while run.next_step() {
            let moment = run.moment();
            let step = StepLine {
                step: run.step(),
                event: moment.kind.name(),
                depth: run.walk.depth(),
                choice: moment.choice.map(|choice| run.problem.label(choice)),
                reason: moment.reason,
                answer: (moment.kind == Kind::Solution).then(|| run.problem.answer()),
            };
            json::write_line(&mut out, &step)?;
        }
        out.flush()?;
        Ok(Status::Done)
    }
}
