//! `learn`: the app, on the lesson.

use clap::Args;

use crate::cli::app::open;
use crate::cli::arguments::ScreenOptions;
use crate::cli::outcome::Outcome;
use crate::tui::{Opening, TourScreen};

#[derive(Args)]
pub struct LearnCommand {
    #[command(flatten)]
    screen: ScreenOptions,
}

impl LearnCommand {
    pub fn run(self) -> Outcome {
        open(Opening::Study(Box::new(TourScreen::new()?)), self.screen)
    }
}
