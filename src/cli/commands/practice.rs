//! `practice`: the app, on a quiz or a bug hunt.

use std::ffi::OsString;

use clap::Args;

use crate::cli::app::open;
use crate::cli::arguments::{ScreenOptions, as_typed, negatives, number, request};
use crate::cli::outcome::Outcome;
use crate::practice::fresh_seed;
use crate::problem_kit::{Setup, Variant};
use crate::problems;
use crate::tui::{HuntScreen, Opening, QuizScreen};

#[derive(Args)]
pub struct PracticeCommand {
    problem: String,
    #[arg(value_name = "ARG", value_parser = as_typed())]
    arguments: Vec<OsString>,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    find_bug: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl PracticeCommand {
    pub fn run(self) -> Outcome {
        let Self { problem, arguments, seed, find_bug, screen } = self;
        let name = negatives::unguard_text(&problem);
        let seed = seed.unwrap_or_else(fresh_seed);
        let spec = problems::find(&name, &[])?;
        let input = (!arguments.is_empty()).then(|| request::input(spec, &name, &arguments)).transpose()?;
        if find_bug {
            return open(Opening::Study(Box::new(HuntScreen::new(spec, input, seed)?)), screen);
        }
        let example = Setup::example(spec, Variant::default())?;
        let setup = Setup { input: input.unwrap_or(example.input), ..example };
        open(Opening::Study(Box::new(QuizScreen::new(setup, seed)?)), screen)
    }
}
