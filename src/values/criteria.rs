//! What a user has given to have their code judged by, as it stood on the command line.

use std::path::{Path, PathBuf};

use super::command::path_argument;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Criteria {
    /// The right result for the one input that was given.
    pub expect: Option<String>,
    pub cases: Option<PathBuf>,
    /// A right solution.
    pub against: Option<PathBuf>,
    /// Lines of arguments to make inputs from.
    pub like: Vec<String>,
    pub generator: Option<PathBuf>,
    pub any_order: bool,
    pub checker: Option<PathBuf>,
}

impl Criteria {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether inputs are to be made, from examples or by a program.
    pub fn makes_inputs(&self) -> bool {
        !self.like.is_empty() || self.generator.is_some()
    }

    /// The programs among them, which are no student's work.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        let Self { against, generator, checker, expect: _, cases: _, like: _, any_order: _ } = self;
        [against, generator, checker].into_iter().flatten().map(PathBuf::as_path)
    }

    /// The options that ask for the same again.
    pub fn words(&self) -> Vec<String> {
        let Self { expect, cases, against, like, generator, any_order, checker } = self;
        let mut words = Vec::new();
        if let Some(result) = expect {
            words.extend(["--expect".into(), result.clone()]);
        }
        let paths = [("--cases", cases), ("--against", against), ("--generator", generator), ("--checker", checker)];
        for (option, path) in paths {
            if let Some(path) = path {
                words.extend([option.into(), path_argument(path)]);
            }
        }
        for example in like {
            words.extend(["--like".into(), example.clone()]);
        }
        if *any_order {
            words.push("--any-order".into());
        }
        words
    }
}
