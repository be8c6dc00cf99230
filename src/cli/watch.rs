//! The commands that open the app: the menu, a problem, the sudoku editor.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use clap::Args;

use super::outcome::{Outcome, Status};
use super::source;
use crate::lesson::{Setup, Variant};
use crate::sudoku::drafts::Drafts;
use crate::sudoku::{Grid, Size};
use crate::tui::{self, App, Opening, Sheet, Speed, Theme, ThemeName};
use crate::words::{Refusal, excerpt, refusal, ungrouped};

#[derive(Args, Clone, Copy)]
pub struct Looks {
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeName>,
    #[arg(long)]
    no_mouse: bool,
}

#[derive(Args, Clone, Copy)]
pub struct Playback {
    #[arg(long)]
    paused: bool,
    #[arg(long, value_name = "N", value_parser = step)]
    step: Option<u64>,
    #[arg(long, value_name = "N|max")]
    speed: Option<Speed>,
}

fn step(text: &str) -> Result<u64, Refusal> {
    ungrouped(text).ok_or_else(|| refusal!("go-to-bad", text = excerpt(text)))
}

impl Looks {
    pub fn theme(self) -> Theme {
        Theme::new(self.theme.unwrap_or_else(ThemeName::of_environment), self.ascii)
    }
}

impl Playback {
    pub fn is_given(self) -> bool {
        self.paused || self.step.is_some() || self.speed.is_some()
    }
}

pub fn menu(looks: Looks) -> Outcome {
    open(Opening::Menu, looks)
}

pub fn problem(setup: Setup, playback: Playback, looks: Looks) -> Outcome {
    let Playback { paused, step, speed } = playback;
    open(Opening::Player(setup, tui::Playback { paused, step, speed: speed.unwrap_or_default() }), looks)
}

/// The editor, unless an option of the player is given.
pub fn sudoku(
    puzzle: Option<&OsStr>,
    size: Option<Size>,
    variant: Variant,
    limit: Option<u64>,
    playback: Playback,
    looks: Looks,
) -> Outcome {
    if puzzle.is_some() && size.is_some() {
        return Err(refusal!("watch-size-and-puzzle").into());
    }
    if playback.is_given() {
        let setup = match (puzzle, size) {
            (Some(puzzle), _) => Setup::of_puzzle(&crate::problems::SUDOKU, source::first(puzzle)?),
            (_, Some(size)) => Setup::of_puzzle(&crate::problems::SUDOKU, Grid::empty(size)),
            _ => Setup::example(
                Setup::of_puzzle(&crate::problems::SUDOKU, Grid::empty(Size::NINE)).spec,
                variant.clone(),
            )?,
        };
        return problem(Setup { variant, limit, ..setup }, playback, looks);
    }
    let entries = match puzzle {
        Some(puzzle) => source::entries(puzzle)?,
        None => size.map(|size| Sheet::of(Grid::empty(size)).entries).unwrap_or_default(),
    };
    if let [only] = &entries[..] {
        only.grid.clone()?;
    }
    open(
        Opening::Editor(Sheet {
            entries,
            pasted: puzzle.is_some_and(|puzzle| puzzle == "-"),
            variant,
            limit: Some(limit),
        }),
        looks,
    )
}

fn open(opening: Opening, looks: Looks) -> Outcome {
    // A mistake in the input is named first, since `solve` would refuse it too.
    if let Opening::Player(setup, _) = &opening {
        setup.start()?;
    }
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(refusal!("watch-no-terminal").into());
    }
    let app = App::new(opening, looks.theme(), Drafts::folder_of_user())?;
    tui::run(app, !looks.no_mouse).map_err(|error| refusal!("watch-failed", cause = error.to_string()))?;
    Ok(Status::Done)
}
