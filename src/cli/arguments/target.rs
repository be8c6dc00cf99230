//! What a command is about: a built-in problem, a sudoku, or a user's source file.

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::options::SearchOptions;
use super::own_code::{OwnCodeOptions, endings_that_run};
use super::problem::ProblemTarget;
use super::puzzle::PuzzleTarget;
use super::puzzle_input;
use crate::languages::{Source, looks_like_source};
use crate::problem_kit::{Setup, Spec};
use crate::problems::{self, SUDOKU};
use crate::traced::Submission;
use crate::words::{Refusal, refusal};

/// Each kind holds its own options. Those of another kind have been refused.
pub enum Target {
    Problem(ProblemTarget),
    Puzzle(PuzzleTarget),
    File(Submission),
}

impl Target {
    /// The setup for a command that takes no source file. With no input, it is the problem's standard example.
    pub fn setup_or_example(&self) -> Result<Setup, Refusal> {
        match self {
            Self::Problem(problem) => problem.setup_or_example(),
            Self::Puzzle(puzzle) if puzzle.argument.is_none() && puzzle_input::is_piped() => puzzle.setup(),
            Self::Puzzle(puzzle) => puzzle.setup_or_example(),
            Self::File(_) => Err(refusal!("cli-takes-no-source")),
        }
    }
}

#[derive(Args)]
pub struct TargetWords {
    pub problem: Option<String>,
    #[arg(value_name = "ARG")]
    pub arguments: Vec<OsString>,
}

impl TargetWords {
    pub fn resolve(self, search: SearchOptions, own: OwnCodeOptions) -> Result<Target, Refusal> {
        self.resolve_beside(&[], search, own)
    }

    /// Resolves a first word that stands where one of `commands` could, and so may be one of those misspelt.
    pub fn resolve_beside(
        self,
        commands: &[&str],
        search: SearchOptions,
        own: OwnCodeOptions,
    ) -> Result<Target, Refusal> {
        let Self { problem, mut arguments } = self;
        let word = match problem {
            Some(word) => word,
            None if puzzle_input::is_piped() => "-".into(),
            None => return Err(refusal!("cli-missing", argument = "PROBLEM")),
        };
        let meaning = meaning_of(&word, commands)?;
        match (&meaning, search.first_given(), own.first_given()) {
            (Meaning::SourceFile, Some(option), _) => return Err(refusal!("cli-not-for-source", option = option)),
            (Meaning::Problem(_) | Meaning::Sudoku | Meaning::Puzzle, _, Some(option)) => {
                return Err(refusal!("cli-needs-source", option = option, endings = endings_that_run()));
            }
            _ => {}
        }
        Ok(match meaning {
            Meaning::SourceFile => Target::File(own.submission_to_run(&word, &arguments)?),
            Meaning::Problem(spec) => Target::Problem(ProblemTarget::new(spec, word, arguments, search)?),
            Meaning::Sudoku => Target::Puzzle(PuzzleTarget::new(arguments, search)?),
            Meaning::Puzzle => {
                arguments.insert(0, word.into());
                Target::Puzzle(PuzzleTarget::new(arguments, search)?)
            }
        })
    }
}

/// What the word in the place of PROBLEM is.
pub enum Meaning {
    SourceFile,
    Problem(&'static Spec),
    /// The word `sudoku`, or another name of that problem.
    Sudoku,
    /// A PUZZLE, with `sudoku` left out before it.
    Puzzle,
}

/// Anything else that a word could be comes before a puzzle.
pub fn meaning_of(word: &str, commands: &[&str]) -> Result<Meaning, Refusal> {
    let path = Path::new(word);
    if Source::is_named(path) {
        return Ok(Meaning::SourceFile);
    }
    if commands.contains(&word) {
        return Err(refusal!("cli-command-first", command = word));
    }
    match problems::find(word, commands) {
        Ok(spec) if spec.name == SUDOKU.name => Ok(Meaning::Sudoku),
        Ok(spec) => Ok(Meaning::Problem(spec)),
        // It may hold a grid, and solving that would make a broken solver look right.
        Err(_) if looks_like_source(path) => {
            Err(refusal!("cli-other-language", file = word, endings = endings_that_run()))
        }
        Err(_) if puzzle_input::could_be_puzzle(word) => Ok(Meaning::Puzzle),
        Err(no_such_problem) => Err(no_such_problem),
    }
}
