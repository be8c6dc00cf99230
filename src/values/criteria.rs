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
        [&self.against, &self.generator, &self.checker].into_iter().flatten().map(PathBuf::as_path)
    }

    /// The options that ask for the same again.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(result) = &self.expect {
            words.extend(["--expect".into(), result.clone()]);
        }
        let paths = [
            ("--cases", &self.cases),
            ("--against", &self.against),
            ("--generator", &self.generator),
            ("--checker", &self.checker),
        ];
        for (option, path) in paths {
            if let Some(path) = path {
                words.extend([option.into(), path_argument(path)]);
            }
        }
        for example in &self.like {
            words.extend(["--like".into(), example.clone()]);
        }
        if self.any_order {
            words.push("--any-order".into());
        }
        words
    }
}
