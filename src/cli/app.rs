//! Opening the app, for the commands that show a screen.

use std::io::{self, IsTerminal};

use super::arguments::ScreenOptions;
use super::outcome::{Outcome, Status};
use crate::sudoku::drafts::Drafts;
use crate::tui::{self, App, Opening};
use crate::words::refusal;

pub fn open(opening: Opening, screen: ScreenOptions) -> Outcome {
    // A mistake in the input is named first, since `solve` would refuse it too.
    if let Opening::Player(setup, _) = &opening {
        setup.start()?;
    }
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(refusal!("watch-no-terminal").into());
    }
    let app = App::new(opening, screen.colours.theme(), Drafts::folder_of_user())?;
    tui::run(app, !screen.no_mouse)?;
    Ok(Status::Done)
}
