//! `practice`: the app, on a quiz or a bug hunt.

use clap::Args;

use crate::cli::app::open;
use crate::cli::arguments::{OwnCodeOptions, ScreenOptions, SearchOptions, Target, TargetWords, number};
use crate::cli::outcome::Outcome;
use crate::practice::fresh_seed;
use crate::tui::{HuntScreen, Opening, QuizScreen};
use crate::words::refusal;

#[derive(Args)]
pub struct PracticeCommand {
    #[command(flatten)]
    target: TargetWords,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    find_bug: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl PracticeCommand {
    pub fn run(self) -> Outcome {
        let Self { target, seed, find_bug, screen } = self;
        let seed = seed.unwrap_or_else(fresh_seed);
        let (setup, is_example) = match target.resolve(SearchOptions::default(), OwnCodeOptions::default())? {
            Target::Problem(problem) => (problem.setup_or_example()?, problem.arguments.is_empty()),
            Target::Puzzle(puzzle) => (puzzle.setup_or_example()?, puzzle.argument.is_none()),
            Target::File(_) => return Err(refusal!("cli-takes-no-source").into()),
        };
        if find_bug {
            // Each bug has an example of its own, on which it does harm.
            let input = if is_example { None } else { Some(setup.input) };
            return open(Opening::Study(Box::new(HuntScreen::new(setup.spec, input, seed)?)), screen);
        }
        open(Opening::Study(Box::new(QuizScreen::new(setup, seed)?)), screen)
    }
}
