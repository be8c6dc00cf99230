//! `export`: a run as a figure or a program, in a file.

use std::path::PathBuf;

use clap::Args;

use crate::cli::arguments::{OwnCodeOptions, ScreenOptions, SearchRequest, number};
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::own_code;
use crate::debugger::Speed;
use crate::export::{self, Extent};
use crate::watching::Subject;
use crate::{problems, traced, tui};

#[derive(Args)]
#[command(mut_arg("no_mouse", |option| option.hide(true)))]
pub struct ExportCommand {
    #[command(flatten)]
    search: SearchRequest,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    step: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number(export::NODES))]
    nodes: Option<u64>,
    #[arg(long)]
    no_rejections: bool,
    #[arg(long, conflicts_with_all = ["nodes", "no_rejections"])]
    board: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    from: Option<u64>,
    #[arg(long, value_name = "N|max")]
    speed: Option<Speed>,
    #[arg(long, conflicts_with_all = ["step", "nodes", "no_rejections", "board", "from", "speed", "arguments"])]
    #[arg(conflicts_with_all = ["limit", "all", "given", "distinct", "strategy", "without", "bug"])]
    blank: bool,
    #[command(flatten)]
    own: OwnCodeOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl ExportCommand {
    pub fn run(self) -> Outcome {
        let Self { search, output, step, nodes, no_rejections, board, from, speed, blank, own, screen } = self;
        if blank {
            let spec = problems::find(&search.question.problem, &[])?;
            traced::write_blank(problems::known_as(spec), spec.title(), &output)?;
            return Ok(Status::Done);
        }
        let extent = Extent { step, nodes: nodes.map(|nodes| nodes as usize), no_rejections, board, from, speed };
        let subject = match own.submission(&search.question.problem, &search.question.arguments)? {
            Some(submission) => Subject::Program(own_code::launch(&submission)?),
            None => Subject::Problem(search.setup()?),
        };
        let warning = export::export(&subject, &output, extent, &mut |_| true, |pulse| {
            tui::record(&subject, extent, screen.theme(), pulse)
        })?;
        warning.into_iter().for_each(report);
        match subject {
            Subject::Program(own) => own_code::ending_of_export(&own, step),
            Subject::Problem(_) => Ok(Status::Done),
        }
    }
}
