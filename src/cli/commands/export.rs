//! `export`: a run as a figure, a recording, a web page or a program, in a file.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::arguments::{OwnCodeOptions, SearchOptions, Target, TargetWords, ThemeOptions, first_given, number};
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::own_code;
use crate::cli::progress::Stopwatch;
use crate::debugger::Speed;
use crate::export::{self, Destination, Extent, Figure, FileKind};
use crate::watching::Subject;
use crate::words::{Refusal, refusal};
use crate::{problems, tui};

#[derive(Args)]
pub struct ExportCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    search: SearchOptions,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    content: ContentOptions,
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    own: OwnCodeOptions,
}

// What the file shows. Each kind of file takes only some of these.
#[derive(Args, Clone, Copy)]
struct ContentOptions {
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    step: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number(export::NODES))]
    nodes: Option<u64>,
    #[arg(long)]
    no_rejections: bool,
    #[arg(long)]
    board: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    from: Option<u64>,
    #[arg(long, value_name = "N|max")]
    speed: Option<Speed>,
    #[command(flatten)]
    colours: ThemeOptions,
}

impl ContentOptions {
    fn first_given(self) -> Option<&'static str> {
        let step = first_given([("--step", self.step.is_some())]);
        step.or(self.first_for_figure()).or(self.first_for_recording())
    }

    fn first_for_tree(self) -> Option<&'static str> {
        first_given([("--nodes", self.nodes.is_some()), ("--no-rejections", self.no_rejections)])
    }

    fn first_for_board(self) -> Option<&'static str> {
        first_given([("--board", self.board)])
    }

    fn first_for_figure(self) -> Option<&'static str> {
        self.first_for_tree().or(self.first_for_board())
    }

    fn first_for_recording(self) -> Option<&'static str> {
        first_given([("--from", self.from.is_some())]).or(self.first_for_player())
    }

    /// A page has its own controls for these.
    fn first_for_player(self) -> Option<&'static str> {
        first_given([("--speed", self.speed.is_some())]).or(self.colours.first_given())
    }

    /// Refuses an option that would do nothing in this file.
    fn extent_for(self, kind: FileKind, path: &Path) -> Result<Extent, Refusal> {
        if let (Some(option), Some(other)) = (self.first_for_tree(), self.first_for_board()) {
            return Err(refusal!("cli-conflict", option = option, other = other));
        }
        let unused = match kind {
            FileKind::Figure(Figure::Svg) => self.first_for_recording(),
            FileKind::Figure(_) => self.first_for_recording().or(self.first_for_board()),
            FileKind::Recording => self.first_for_figure(),
            FileKind::Page => self.first_for_figure().or(self.first_for_player()),
            FileKind::Program(_) => self.first_given(),
        };
        if let Some(option) = unused {
            return Err(refusal!("cli-not-for-file", option = option, path = path.display().to_string()));
        }
        let Self { step, nodes, no_rejections, board, from, speed, colours: _ } = self;
        Ok(Extent { step, nodes: nodes.map(|nodes| nodes as usize), no_rejections, board, from, speed })
    }
}

impl ExportCommand {
    pub fn run(self) -> Outcome {
        if self.blank {
            return self.write_blank();
        }
        let Self { target, search, output, force, content, own, blank: _ } = self;
        let extent = content.extent_for(FileKind::of_path(&output)?, &output)?;
        let target = target.resolve(search, own)?;
        let destination = Destination::check(output, force)?;
        let subject = match target {
            Target::File(submission) => Subject::Program(own_code::launch(&submission)?),
            built_in => Subject::Problem(built_in.setup_or_example()?),
        };

        let stopwatch = Stopwatch::start();
        let mut show_progress = |step| {
            stopwatch.show_steps(step);
            true
        };
        let theme = content.colours.theme();
        let warning = export::export(&subject, &destination, extent, &mut show_progress, |pulse| {
            tui::record(&subject, extent, theme, pulse)
        })?;
        drop(stopwatch);
        if let Some(warning) = warning {
            report(warning);
        }
        match subject {
            Subject::Program(own) => own_code::ending_of_export(&own, extent.step),
            Subject::Problem(_) => Ok(Status::Done),
        }
    }

    fn write_blank(self) -> Outcome {
        let argument = first_given([("ARG", !self.target.arguments.is_empty())]);
        let unused = argument.or(self.search.first_given()).or(self.content.first_given()).or(self.own.first_given());
        if let Some(option) = unused {
            return Err(refusal!("cli-conflict", option = option, other = "--blank").into());
        }
        let name = self.target.problem.ok_or_else(|| refusal!("cli-missing", argument = "PROBLEM"))?;
        export::write_blank(problems::find(&name, &[])?, &name, &self.output, self.force)?;
        Ok(Status::Done)
    }
}
