//! `trace`: every step as a line of JSON, or their totals.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::outcome::{Outcome, Status};
use crate::lesson::{Answer, Setup};
use crate::search::{Counts, Kind, Kinds, Reason};

#[derive(Serialize)]
struct Step<'a> {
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

#[derive(Serialize)]
pub struct Summary {
    pub steps: u64,
    pub calls: u64,
    pub placements: u64,
    pub rejections: u64,
    pub solutions: u64,
}

impl From<Counts> for Summary {
    fn from(Counts { steps, calls, placements, rejections, solutions }: Counts) -> Self {
        Self { steps, calls, placements, rejections, solutions }
    }
}

pub fn run(setup: &Setup, summary: bool) -> Outcome {
    let mut run = setup.start()?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if summary {
        run.advance(u64::MAX, Kinds::NONE);
        write_line(&mut out, &Summary::from(run.walk.counts))?;
    }
    while run.next_step() {
        let moment = run.moment();
        let step = Step {
            step: run.step(),
            event: moment.kind.name(),
            depth: run.walk.depth(),
            choice: moment.choice.map(|choice| run.problem.label(choice)),
            reason: moment.reason,
            answer: (moment.kind == Kind::Solution).then(|| run.problem.answer()),
        };
        write_line(&mut out, &step)?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
