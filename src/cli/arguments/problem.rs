//! A built-in problem other than sudoku, as the command line asks for it.

use std::ffi::OsString;

use super::options::{SearchOptions, Wanted};
use crate::files;
use crate::problem_kit::{Arguments, MOST_MAZE_BYTES, Param, ParamType, Setup, Spec, Variant};
use crate::words::{Refusal, refusal};

pub struct ProblemTarget {
    pub spec: &'static Spec,
    /// What the user called it. A LeetCode number may imply an argument.
    name: String,
    pub arguments: Vec<String>,
    pub wanted: Wanted,
    /// `None` leaves the way of searching to us.
    pub variant: Option<Variant>,
}

impl ProblemTarget {
    pub fn new(
        spec: &'static Spec,
        name: String,
        arguments: Vec<OsString>,
        options: SearchOptions,
    ) -> Result<Self, Refusal> {
        let variant = options.variant.chosen(spec)?;
        let mut texts = Vec::new();
        for (index, argument) in arguments.into_iter().enumerate() {
            texts.push(argument.into_string().map_err(|_| refusal!("cli-argument-not-utf8", number = index + 1))?);
        }
        Ok(Self { spec, name, arguments: texts, wanted: options.wanted, variant })
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        self.setup_on(self.input()?)
    }

    /// With no arguments, on the problem's standard example.
    pub fn setup_or_example(&self) -> Result<Setup, Refusal> {
        if !self.arguments.is_empty() {
            return self.setup();
        }
        let example = Setup::example(self.spec, self.variant.clone().unwrap_or_default())?;
        self.setup_on(example.input)
    }

    /// The setup for a command that gives only the answers.
    pub fn quickest_setup(&self) -> Result<Setup, Refusal> {
        let setup = self.setup()?;
        Ok(if self.variant.is_some() || self.spec.keeps_default_strategy { setup } else { setup.quickest() })
    }

    /// `--given` and `--distinct` become part of the input.
    fn setup_on(&self, mut input: Arguments) -> Result<Setup, Refusal> {
        let spec = self.spec;
        let queens = &self.wanted.queens;
        if !queens.given.is_empty() {
            let squares: String = queens.given.iter().map(|square| format!("[{square}]")).collect();
            input = input.with_option(spec, "given", &format!("[{squares}]"))?;
        }
        if queens.distinct {
            input = input.with_option(spec, "distinct", "true")?;
        }
        Ok(Setup { spec, input, variant: self.variant.clone().unwrap_or_default(), limit: self.wanted.limit_for(spec) })
    }

    fn input(&self) -> Result<Arguments, Refusal> {
        let spec = self.spec;
        if matches!(spec.params, [Param { shape: ParamType::Maze, .. }]) && self.arguments == ["-"] {
            let maze = files::read_stdin(MOST_MAZE_BYTES)?.ok_or_else(|| refusal!("maze-file-too-large"))?;
            return Arguments::from_arguments(spec, &[maze]);
        }
        match self.implied_argument() {
            Some(implied) => Arguments::with_implied(spec, &self.arguments, implied),
            None => Arguments::from_arguments(spec, &self.arguments),
        }
    }

    /// What the LeetCode problem of this name leaves unsaid, such as `k=4`.
    fn implied_argument(&self) -> Option<&'static str> {
        let mut known = self.spec.leetcode.iter();
        let &(named, _) = known.find(|&&(number, slug)| self.name == slug || self.name.parse() == Ok(number))?;
        self.spec.implied.iter().find(|&&(number, _)| number == named).map(|&(_, argument)| argument)
    }
}
