//! From the arguments as they were typed to a run that is ready to start.

use std::ffi::{OsStr, OsString};

use super::options::{Question, Search, VariantNames, Wanted};
use super::{negatives, source};
use crate::lesson::{Arguments, ParamType, Setup, Spec, Value, Variant};
use crate::problems;
use crate::sudoku::Alphabet;
use crate::words::{Refusal, refusal};

impl Wanted {
    pub fn limit(&self, spec: &Spec) -> Option<u64> {
        self.limit.or(spec.usual_limit().filter(|_| !self.all))
    }
}

impl VariantNames {
    pub fn variant(&self, spec: &Spec) -> Result<Variant, Refusal> {
        Variant::named(spec, self.strategy.as_deref(), &self.without, self.bug.as_deref())
    }

    /// The user asked for the watched search, so no faster solver may stand in for it.
    pub fn is_chosen(&self) -> bool {
        self.strategy.is_some() || self.bug.is_some() || !self.without.is_empty()
    }
}

impl Question {
    pub fn spec(&self) -> Result<&'static Spec, Refusal> {
        problems::find(&negatives::unguard_text(&self.problem), &[])
    }

    pub fn setup(&self, way: &VariantNames) -> Result<Setup, Refusal> {
        let spec = self.spec()?;
        let variant = way.variant(spec)?;
        Ok(Setup { spec, input: input(spec, &self.arguments)?, variant, limit: self.wanted.limit(spec) })
    }
}

impl Search {
    pub fn is_sudoku(&self) -> bool {
        self.question.spec().is_ok_and(takes_puzzle)
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        self.question.setup(&self.way)
    }
}

pub fn takes_puzzle(spec: &Spec) -> bool {
    spec.params.iter().any(|param| param.shape == ParamType::Puzzle)
}

pub fn puzzle(arguments: &[OsString]) -> Result<&OsStr, Refusal> {
    match arguments {
        [puzzle] => Ok(puzzle),
        [] => Err(refusal!("cli-no-puzzle")),
        _ => Err(refusal!("cli-several-puzzles", count = arguments.len())),
    }
}

pub fn input(spec: &Spec, arguments: &[OsString]) -> Result<Arguments, Refusal> {
    if takes_puzzle(spec) {
        let puzzle = source::first(puzzle(arguments)?)?;
        super::digits::note_change(&puzzle);
        return Ok(Arguments(vec![Value::Puzzle(Box::new(puzzle.written_in(Alphabet::Usual)))]));
    }
    let texts = arguments
        .iter()
        .zip(1usize..)
        .map(|(argument, number)| argument.to_str().ok_or_else(|| refusal!("cli-argument-not-utf8", number = number)));
    Arguments::from_arguments(spec, &texts.collect::<Result<Vec<_>, _>>()?)
}
