//! The programming languages that listings and users' files are written in.

mod highlight;

use std::path::Path;

pub use highlight::{Span, Token, highlight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    Python,
    Cpp,
    Java,
}

impl Syntax {
    pub const ALL: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
        }
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Java => &["java"],
        }
    }

    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    /// The extension comes without its dot, in either case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|syntax| syntax.extensions().iter().any(|own| own.eq_ignore_ascii_case(extension)))
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of_extension(path.extension()?.to_str()?)
    }

    pub fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
        }
    }
}

#[cfg(test)]
mod tests;
