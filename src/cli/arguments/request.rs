//! From the arguments as they were typed to a run that is ready to start.

use std::ffi::{OsStr, OsString};

use super::options::{Question, SearchRequest, VariantNames, Wanted};
use super::{negatives, source};
use crate::files;
use crate::problem_kit::{Arguments, MOST_BYTES_OF_A_MAZE, Param, ParamType, Setup, Spec, Value, Variant};
use crate::problems;
use crate::sudoku::Alphabet;
use crate::words::{Refusal, refusal};

impl Wanted {
    pub fn limit(&self, spec: &Spec) -> Option<u64> {
        // A search for the best has its one answer only at its end.
        self.limit.or(spec.usual_limit().filter(|_| !self.all)).filter(|_| !spec.keeps_best)
    }

    pub fn narrows(&self) -> bool {
        self.distinct || !self.given.is_empty()
    }

    /// The setup with `--given` and `--distinct` made part of its input.
    pub fn narrowed(&self, mut setup: Setup) -> Result<Setup, Refusal> {
        if !self.given.is_empty() {
            let squares: String = self.given.iter().map(|square| format!("[{}]", square.to_string_lossy())).collect();
            setup.input = setup.input.with_option(setup.spec, "given", &format!("[{squares}]"))?;
        }
        if self.distinct {
            setup.input = setup.input.with_option(setup.spec, "distinct", "true")?;
        }
        Ok(setup)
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
        let input = input(spec, &negatives::unguard_text(&self.problem), &self.arguments)?;
        self.wanted.narrowed(Setup { spec, input, variant, limit: self.wanted.limit(spec) })
    }
}

impl SearchRequest {
    pub fn is_sudoku(&self) -> bool {
        self.question.spec().is_ok_and(takes_puzzle) && !self.question.wanted.narrows()
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        self.question.setup(&self.way)
    }

    /// For a command that gives only the answers.
    pub fn quickest_setup(&self) -> Result<Setup, Refusal> {
        let setup = self.setup()?;
        Ok(if self.way.is_chosen() || setup.spec.keeps_order { setup } else { setup.quickest() })
    }
}

pub fn takes_puzzle(spec: &Spec) -> bool {
    spec.params.iter().any(|param| param.shape == ParamType::Puzzle)
}

pub fn puzzle(arguments: &[OsString]) -> Result<&OsStr, Refusal> {
    match arguments {
        [puzzle] => Ok(puzzle),
        [] if source::is_piped() => Ok("-".as_ref()),
        [] => Err(refusal!("cli-no-puzzle")),
        _ => Err(refusal!("cli-several-puzzles", count = arguments.len())),
    }
}

/// `name` is what the user called the problem.
pub fn input(spec: &Spec, name: &str, arguments: &[OsString]) -> Result<Arguments, Refusal> {
    if takes_puzzle(spec) {
        let puzzle = source::first(puzzle(arguments)?)?;
        super::digits::note_change(&puzzle);
        return Ok(Arguments(vec![Value::Puzzle(Box::new(puzzle.written_in(Alphabet::Usual)))]));
    }
    let texts = arguments
        .iter()
        .zip(1usize..)
        .map(|(argument, number)| argument.to_str().ok_or_else(|| refusal!("cli-argument-not-utf8", number = number)));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    if let ([Param { shape: ParamType::Maze, .. }], ["-"]) = (spec.params, &texts[..]) {
        let maze = files::read_stdin(MOST_BYTES_OF_A_MAZE)?.ok_or_else(|| refusal!("maze-file-too-large"))?;
        return Arguments::from_arguments(spec, &[maze]);
    }
    let is_named = |wanted| {
        spec.leetcode.iter().any(|&(number, slug)| number == wanted && (name == slug || name.parse() == Ok(number)))
    };
    let Some(&(_, implied)) = spec.implied.iter().find(|&&(number, _)| is_named(number)) else {
        return Arguments::from_arguments(spec, &texts);
    };
    match Arguments::from_arguments(spec, &[&texts[..], &[implied]].concat()) {
        // The user has given it after all.
        Err(refusal)
            if implied.split_once('=').is_some_and(|(name, _)| refusal == refusal!("input-twice", name = name)) =>
        {
            Arguments::from_arguments(spec, &texts)
        }
        read => read,
    }
}
