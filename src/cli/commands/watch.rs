//! With no command, the app opens: on the menu, a problem or the sudoku editor.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Args, Command};

use crate::cli::app::open;
use crate::cli::arguments::{
    OwnCodeOptions, ScreenOptions, VariantNames, Wanted, as_typed, number, request, size, source,
};
use crate::cli::help;
use crate::cli::outcome::Outcome;
use crate::debugger::{Playback, Speed};
use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::{Grid, Size};
use crate::tui::{EditorOpening, Opening, PuzzleOrigin, SearchOptions};
use crate::words::refusal;

#[derive(Args)]
pub struct WatchCommand {
    problem: Option<String>,
    #[arg(value_name = "ARG", value_parser = as_typed())]
    arguments: Vec<OsString>,
    #[command(flatten)]
    playback: PlaybackOptions,
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    way: VariantNames,
    #[command(flatten)]
    own: OwnCodeOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

#[derive(Args, Clone, Copy)]
struct PlaybackOptions {
    #[arg(long)]
    paused: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    step: Option<u64>,
    #[arg(long, value_name = "N|max")]
    speed: Option<Speed>,
}

impl PlaybackOptions {
    fn is_given(self) -> bool {
        self.paused || self.step.is_some() || self.speed.is_some()
    }

    fn chosen(self) -> Playback {
        Playback { paused: self.paused, step: self.step, speed: self.speed.unwrap_or_default() }
    }
}

impl WatchCommand {
    pub fn run(self, program: &Command) -> Outcome {
        let Self { problem, arguments, playback, size, wanted, way, own, screen } = self;
        let Some(name) = problem else { return open(Opening::Menu, screen) };
        if let Some(submission) = own.submission(&name, &arguments)? {
            submission.refuse_what_no_save_can_mend()?;
            return open(Opening::OwnCode(submission, playback.chosen()), screen);
        }
        let spec = help::problem::find(program, &name)?;
        let variant = way.variant(spec)?;
        let limit = wanted.limit(spec);
        if request::takes_puzzle(spec) && !wanted.narrows() {
            let puzzle = (!arguments.is_empty()).then(|| request::puzzle(&arguments)).transpose()?;
            return sudoku(puzzle, size, variant, limit, playback, screen);
        }
        if size.is_some() {
            return Err(refusal!("cli-size-of-sudoku", problem = spec.name).into());
        }
        let setup = match &arguments[..] {
            [] => Setup { limit, ..Setup::example(spec, variant)? },
            _ => Setup { spec, input: request::input(spec, &name, &arguments)?, variant, limit },
        };
        play(wanted.narrowed(setup)?, playback, screen)
    }
}

fn play(setup: Setup, playback: PlaybackOptions, screen: ScreenOptions) -> Outcome {
    open(Opening::Player(setup, playback.chosen()), screen)
}

/// The editor, unless an option of the player is given.
fn sudoku(
    puzzle: Option<&OsStr>,
    size: Option<Size>,
    variant: Variant,
    limit: Option<u64>,
    playback: PlaybackOptions,
    screen: ScreenOptions,
) -> Outcome {
    if puzzle.is_some() && size.is_some() {
        return Err(refusal!("watch-size-and-puzzle").into());
    }
    if playback.is_given() {
        let setup = match (puzzle, size) {
            (Some(puzzle), _) => Setup::of_puzzle(&SUDOKU, source::first(puzzle)?),
            (_, Some(size)) => Setup::of_puzzle(&SUDOKU, Grid::empty(size)),
            _ => Setup::example(&SUDOKU, variant.clone())?,
        };
        return play(Setup { variant, limit, ..setup }, playback, screen);
    }
    let entries = match puzzle {
        Some(puzzle) => source::entries(puzzle)?,
        None => size.map(|size| EditorOpening::of(Grid::empty(size)).puzzles).unwrap_or_default(),
    };
    if let [only] = &entries[..] {
        only.grid.clone()?;
    }
    let origin = match puzzle {
        Some(puzzle) if source::is_read_once(puzzle) => PuzzleOrigin::Unsaved,
        Some(puzzle) if Path::new(puzzle).is_file() => PuzzleOrigin::File(puzzle.into()),
        _ => PuzzleOrigin::Stored,
    };
    open(Opening::Editor(EditorOpening { puzzles: entries, origin, search: SearchOptions { variant, limit } }), screen)
}
