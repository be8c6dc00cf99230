//! The languages that our listings are written in. They need not be those in which a user's code can be run.
//!
//! A new one is a variant here, a file like `python.rs`, and a template for each problem.

use super::spelling::Spelling;
use super::{cpp, python};
use crate::languages::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Python,
    Cpp,
}

impl Dialect {
    pub const ALL: [Self; 2] = [Self::Python, Self::Cpp];

    pub fn name(self) -> &'static str {
        self.spelling().name
    }

    pub fn extension(self) -> &'static str {
        self.spelling().extension
    }

    pub fn comment_sign(self) -> &'static str {
        self.spelling().comment
    }

    /// Going round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(super) fn coloured_as(self) -> Language {
        Language::of_extension(self.extension()).expect("every dialect has a grammar")
    }

    pub(super) fn spelling(self) -> &'static Spelling {
        match self {
            Self::Python => &python::SPELLING,
            Self::Cpp => &cpp::SPELLING,
        }
    }
}
