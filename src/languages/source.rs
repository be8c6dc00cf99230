//! A user's file, with its language.

use std::ops::Deref;
use std::path::Path;

use super::language::Language;
use super::parsed::{self, Parsed};
use crate::files;
use crate::words::{Refusal, refusal};

/// It also has the `path`, `text` and `tree` of [`Parsed`], which is all that a language's own folder is given.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    parsed: Parsed,
}

impl Source {
    /// The expression, in every language, whose value is the number of the edit that a request asks for.
    pub const EDIT_NUMBER: &str = "tb_edit";

    /// Whether the name ends as a source file's does.
    pub fn is_named(path: &Path) -> bool {
        Language::of_path(path).is_some()
    }

    pub fn read(path: &Path) -> Result<Self, Refusal> {
        Self::new(path, parsed::read_text(path)?)
    }

    pub fn new(path: &Path, text: impl AsRef<str>) -> Result<Self, Refusal> {
        let language =
            Language::of_path(path).ok_or_else(|| files::in_file(path, refusal!("source-unknown-language")))?;
        let mut parsed = Parsed::new(path, text.as_ref(), &language.grammar())?;
        if let Some(tree) = language.better_tree(&parsed) {
            parsed.tree = tree;
        }
        Ok(Self { language, parsed })
    }

    /// An edited copy.
    pub fn with_text(&self, text: impl AsRef<str>) -> Result<Self, Refusal> {
        Self::new(&self.path, text)
    }
}

impl Deref for Source {
    type Target = Parsed;

    fn deref(&self) -> &Parsed {
        &self.parsed
    }
}
