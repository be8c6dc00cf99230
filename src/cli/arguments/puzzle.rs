//! Sudoku, as the command line asks for it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::Args;

use super::options::{SearchOptions, Wanted};
use super::{digits, puzzle_input};
use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::{Alphabet, Grid};
use crate::words::{Refusal, refusal};

pub struct PuzzleTarget {
    /// PUZZLE, as it was typed.
    pub argument: Option<OsString>,
    pub wanted: Wanted,
    /// `None` leaves the way of searching to us.
    pub variant: Option<Variant>,
}

impl PuzzleTarget {
    pub fn new(arguments: Vec<OsString>, options: SearchOptions) -> Result<Self, Refusal> {
        if let Some(option) = options.wanted.queens.first_given() {
            return Err(refusal!("cli-not-for-sudoku", option = option));
        }
        let variant = options.variant.chosen(&SUDOKU)?;
        Ok(Self { argument: at_most_one(&arguments)?.map(OsString::from), wanted: options.wanted, variant })
    }

    /// PUZZLE, for a command that needs one.
    pub fn required_argument(&self) -> Result<&OsStr, Refusal> {
        typed_or_piped(self.argument.as_deref())
    }

    /// The setup for a command that takes exactly one puzzle, and shows it in the usual digits.
    pub fn setup(&self) -> Result<Setup, Refusal> {
        let puzzle = puzzle_input::only_puzzle(self.required_argument()?)?;
        digits::note_change(&puzzle);
        Ok(self.setup_on(puzzle.written_in(Alphabet::Usual)))
    }

    /// With no PUZZLE, on the standard example.
    pub fn setup_or_example(&self) -> Result<Setup, Refusal> {
        if self.argument.is_some() {
            return self.setup();
        }
        let example = Setup::example(&SUDOKU, self.variant.clone().unwrap_or_default())?;
        Ok(Setup { limit: self.limit(), ..example })
    }

    pub fn setup_on(&self, puzzle: Grid) -> Setup {
        let variant = self.variant.clone().unwrap_or_default();
        Setup { variant, limit: self.limit(), ..Setup::of_puzzle(&SUDOKU, puzzle) }
    }

    /// How many solutions to stop at.
    pub fn limit(&self) -> Option<u64> {
        self.wanted.limit_for(&SUDOKU)
    }
}

// PUZZLE, in a command that takes nothing but sudoku.
#[derive(Args)]
pub struct PuzzleArgument {
    puzzle: Vec<OsString>,
}

impl PuzzleArgument {
    /// The word `sudoku` may stand before it, as it does in the other commands.
    pub fn resolve(&self) -> Result<&OsStr, Refusal> {
        let words = match &self.puzzle[..] {
            [only] if Path::new(only).is_file() => &self.puzzle,
            [first, rest @ ..] if first == SUDOKU.name => rest,
            all => all,
        };
        typed_or_piped(at_most_one(words)?)
    }
}

fn at_most_one(arguments: &[OsString]) -> Result<Option<&OsStr>, Refusal> {
    match arguments {
        [] => Ok(None),
        [puzzle] => Ok(Some(puzzle)),
        _ => Err(refusal!("cli-several-puzzles", count = arguments.len())),
    }
}

/// At the end of a pipe, `-` goes without saying.
fn typed_or_piped(typed: Option<&OsStr>) -> Result<&OsStr, Refusal> {
    match typed {
        Some(puzzle) => Ok(puzzle),
        None if puzzle_input::is_piped() => Ok("-".as_ref()),
        None => Err(refusal!("cli-no-puzzle")),
    }
}
