//! `compare`: every strategy and rule on one input.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use crate::cli::arguments::{OwnCodeOptions, SearchOptions, TableFormat, TargetWords, Wanted};
use crate::cli::limits::COMPARE_TIME_LIMIT;
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::progress_bar;
use crate::cli::table::{self, Align};
use crate::cli::totals::Totals;
use crate::json;
use crate::problem_kit::Setup;
use crate::search::Kinds;
use crate::words::{Refusal, grouped, t};

const STEPS_PER_CLOCK_CHECK: u64 = 1 << 14;

#[derive(Serialize)]
struct Measurement {
    #[serde(skip)]
    name: String,
    strategy: Option<&'static str>,
    without: Vec<&'static str>,
    #[serde(flatten)]
    counts: Totals,
    seconds: f64,
    finished: bool,
}

#[derive(Args)]
pub struct CompareCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    wanted: Wanted,
    #[arg(long, default_value = "text")]
    format: TableFormat,
}

impl CompareCommand {
    pub fn run(self) -> Outcome {
        let search = SearchOptions { wanted: self.wanted, ..SearchOptions::default() };
        let setup = self.target.resolve(search, OwnCodeOptions::default())?.setup_or_example()?;
        let variants = setup.sound_variants();
        let bar = progress_bar(variants.len() as u64);
        let rows = bar.wrap_iter(variants.into_iter()).map(|variant| measure(&setup.with(variant), COMPARE_TIME_LIMIT));
        let rows = rows.collect::<Result<Vec<_>, _>>();
        bar.finish_and_clear();
        let rows = rows?;
        match self.format {
            TableFormat::Json => json::write_line(&mut io::stdout().lock(), &rows)?,
            TableFormat::Text => io::stdout().write_all(as_table(&rows).as_bytes())?,
        }
        Ok(Status::Done)
    }
}

fn measure(setup: &Setup, time_limit: Duration) -> Result<Measurement, Refusal> {
    let name = setup.variant_label();
    let mut run = setup.start()?;
    let started = Instant::now();
    while run.advance(run.step() + STEPS_PER_CLOCK_CHECK, Kinds::NONE) && started.elapsed() < time_limit {}
    Ok(Measurement {
        name,
        strategy: setup.variant.strategy.or(setup.spec.strategies.first().copied()),
        without: setup.variant.without.clone(),
        counts: run.walk.counts.into(),
        seconds: started.elapsed().as_micros() as f64 / 1e6,
        finished: run.walk.is_finished(),
    })
}

fn as_table(rows: &[Measurement]) -> String {
    let titles = [
        "cli-compare-variant",
        "cli-compare-steps",
        "cli-compare-calls",
        "cli-compare-placements",
        "cli-compare-rejections",
        "cli-compare-solutions",
        "cli-compare-time",
    ];
    let mut lines = vec![titles.map(|id| t!(id)).to_vec()];
    for row in rows {
        let Totals { steps, calls, placements, rejections, solutions } = row.counts;
        let mut cells = vec![row.name.clone()];
        cells.extend([steps, calls, placements, rejections, solutions].map(grouped));
        cells.push(if row.seconds < 1.0 {
            format!("{:.2} ms", row.seconds * 1e3)
        } else {
            format!("{:.2} s", row.seconds)
        });
        if !row.finished {
            cells.push(t!("cli-compare-cut-off"));
        }
        lines.push(cells);
    }
    let aligns = [&[Align::Left][..], &[Align::Right; 6]].concat();
    let mut text: String = table::lines(&lines, &aligns).into_iter().map(|line| line + "\n").collect();
    if rows.iter().any(|row| !row.finished) {
        text += &format!("\n{}\n", t!("cli-compare-cut-off-means", seconds = COMPARE_TIME_LIMIT.as_secs()));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem_kit::{Arguments, Variant};
    use crate::problems::find;

    #[test]
    fn only_a_variant_that_runs_out_of_time_is_marked() {
        let table = |n| {
            let spec = find("queens", &[]).unwrap();
            let input = Arguments::from_line(spec, n).unwrap();
            let setup = Setup { spec, input, variant: Variant::default(), limit: None };
            as_table(&[measure(&setup, Duration::ZERO).unwrap()])
        };
        assert!(table("40").lines().nth(1).unwrap().ends_with("cut off"));
        assert!(!table("4").contains("cut off"));
    }
}
