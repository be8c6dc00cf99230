//! The kinds of file that can be exported.

use std::path::Path;

use crate::problem_kit::listing::Dialect;
use crate::words::{Refusal, refusal};

#[derive(Clone, Copy)]
pub enum FileKind {
    Figure(Figure),
    Program(Dialect),
    Recording,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Svg,
    Dot,
    Mermaid,
}

impl FileKind {
    /// The kind that the path's extension names.
    pub fn of_path(path: &Path) -> Result<Self, Refusal> {
        let mut kinds = Vec::from([Figure::Svg, Figure::Dot, Figure::Mermaid].map(Self::Figure));
        kinds.extend(Dialect::ALL.map(Self::Program));
        kinds.extend([Self::Recording, Self::Page]);
        let extension = path.extension().unwrap_or_default();
        if let Some(&kind) = kinds.iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension())) {
            return Ok(kind);
        }
        let known: Vec<_> = kinds.iter().map(|kind| format!(".{}", kind.extension())).collect();
        Err(refusal!("export-unknown", path = path.display().to_string(), known = known.join(" ")))
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Figure(Figure::Svg) => "svg",
            Self::Figure(Figure::Dot) => "dot",
            Self::Figure(Figure::Mermaid) => "mmd",
            Self::Program(dialect) => dialect.extension(),
            Self::Recording => "cast",
            Self::Page => "html",
        }
    }
}

/// What goes into the file.
pub struct Exported {
    pub text: String,
    /// Why it may not be what the user expects: it was cut short, or is too large to open.
    pub warning: Option<String>,
}
