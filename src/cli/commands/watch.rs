//! With no command, the app opens: on the menu, a problem, a user's file or the sudoku editor.

use std::path::Path;

use clap::{Args, Command};

use crate::cli::arguments::{
    CriteriaOptions, OwnCodeOptions, PuzzleTarget, ScreenOptions, SearchOptions, Target, TargetWords, endings_that_run,
    first_given, number, puzzle_input, size,
};
use crate::cli::outcome::Outcome;
use crate::cli::{app, help};
use crate::debugger::{Playback, Speed};
use crate::languages::Source;
use crate::sudoku::{Grid, Size};
use crate::tui::{self, EditorOpening, Opening, PuzzleOrigin};
use crate::words::{Refusal, refusal};

#[derive(Args)]
pub struct WatchCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    playback: PlaybackOptions,
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    own: OwnCodeOptions,
    #[command(flatten)]
    criteria: CriteriaOptions,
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
    fn first_given(self) -> Option<&'static str> {
        let Self { paused, step, speed } = self;
        first_given([("--paused", paused), ("--step", step.is_some()), ("--speed", speed.is_some())])
    }

    fn chosen(self) -> Playback {
        Playback { paused: self.paused, step: self.step, speed: self.speed.unwrap_or_default() }
    }
}

impl WatchCommand {
    pub fn run(self, program: &Command) -> Outcome {
        let screen = self.screen;
        app::open(self.opening(program)?, screen)
    }

    fn opening(self, program: &Command) -> Result<Opening, Refusal> {
        let Self { target, playback, size, search, own, criteria, screen: _ } = self;
        let size_option = first_given([("--size", size.is_some())]);
        let is_file = target.problem.as_ref().is_some_and(|word| Source::is_named(Path::new(word)));
        if let (false, Some(option)) = (is_file, criteria.first_given()) {
            return Err(refusal!("cli-needs-source", option = option, endings = endings_that_run()));
        }
        if target.problem.is_none() {
            return match search.first_given().or(playback.first_given()).or(size_option).or(own.first_given()) {
                Some(option) => Err(refusal!("cli-needs-problem", option = option)),
                None => Ok(Opening::Menu),
            };
        }
        match target.resolve_beside(&help::command_names(program), search, own)? {
            Target::File(submission) => {
                if let Some(option) = size_option {
                    return Err(refusal!("cli-not-for-source", option = option));
                }
                let mut submission = criteria.add_to(submission)?;
                if !submission.has_input() {
                    submission.arguments.extend(submission.criteria.like.first().cloned());
                }
                submission.check_command_line()?;
                Ok(Opening::OwnCode(Box::new(submission), playback.chosen()))
            }
            Target::Problem(problem) => {
                if size.is_some() {
                    return Err(refusal!("cli-size-of-sudoku", problem = problem.spec.name));
                }
                Ok(Opening::Player(problem.setup_or_example()?, playback.chosen()))
            }
            Target::Puzzle(puzzle) => {
                if puzzle.argument.is_some() && size.is_some() {
                    return Err(refusal!("watch-size-and-puzzle"));
                }
                match playback.first_given() {
                    Some(_) => sudoku_player(&puzzle, size, playback.chosen()),
                    None => sudoku_editor(&puzzle, size),
                }
            }
        }
    }
}

fn sudoku_player(puzzle: &PuzzleTarget, size: Option<Size>, playback: Playback) -> Result<Opening, Refusal> {
    let setup = match (&puzzle.argument, size) {
        (Some(argument), _) => puzzle.setup_on(puzzle_input::only_puzzle(argument)?),
        (None, Some(size)) => puzzle.setup_on(Grid::empty(size)),
        (None, None) => puzzle.setup_or_example()?,
    };
    Ok(Opening::Player(setup, playback))
}

fn sudoku_editor(puzzle: &PuzzleTarget, size: Option<Size>) -> Result<Opening, Refusal> {
    let puzzles = match (&puzzle.argument, size) {
        (Some(argument), _) => puzzle_input::all_puzzles(argument)?,
        (None, Some(size)) => EditorOpening::of(Grid::empty(size)).puzzles,
        (None, None) => Vec::new(),
    };
    if let [only] = &puzzles[..]
        && let Err(cause) = &only.grid
    {
        return Err(cause.clone());
    }
    let origin = match &puzzle.argument {
        Some(argument) if puzzle_input::is_read_once(argument) => PuzzleOrigin::Unsaved,
        Some(argument) if Path::new(argument).is_file() => PuzzleOrigin::File(argument.into()),
        _ => PuzzleOrigin::Stored,
    };
    let search = tui::SearchOptions { variant: puzzle.variant.clone().unwrap_or_default(), limit: puzzle.limit() };
    Ok(Opening::Editor(EditorOpening { puzzles, origin, search, is_for_typing: false }))
}
