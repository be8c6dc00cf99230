//! Exporting to a file, in the format that its extension names.

use std::path::Path;

use super::{Extent, Figure, Pulse, draw, draw_board, mermaid};
use crate::files;
use crate::problem_kit::listing::{self, program};
use crate::syntax::Syntax;
use crate::watching::Subject;
use crate::words::{Refusal, refusal};

/// What a file is to hold.
#[derive(Clone, Copy)]
pub enum Export {
    Figure(Figure),
    Program(Syntax),
    Recording,
}

impl Export {
    pub fn of_path(path: &Path) -> Result<Self, Refusal> {
        let figures = Figure::ALL.map(|figure| (figure.extension(), Self::Figure(figure)));
        let programs = listing::syntaxes().map(|syntax| (syntax.extension(), Self::Program(syntax)));
        let known = figures.into_iter().chain(programs).chain([("cast", Self::Recording)]);
        let is_named = |extension| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
        known.clone().find(|&(extension, _)| is_named(extension)).map(|(_, export)| export).ok_or_else(|| {
            let known: Vec<_> = known.map(|(extension, _)| format!(".{extension}")).collect();
            refusal!("export-unknown", path = path.display().to_string(), known = known.join(" "))
        })
    }
}

/// A recording is pictures of the player, so the caller supplies `record`. Returns a warning, if the file may not open.
pub fn export(
    subject: &Subject,
    path: &Path,
    extent: Extent,
    pulse: Pulse,
    record: impl FnOnce(Pulse) -> Result<String, Refusal>,
) -> Result<Option<String>, Refusal> {
    let kind = Export::of_path(path)?;
    let text = match kind {
        Export::Figure(Figure::Svg) if extent.board => draw_board(subject, extent, pulse)?,
        Export::Figure(figure) => draw(subject, figure, extent, pulse)?,
        // A program is refused for the same inputs as a run.
        Export::Program(syntax) => {
            let setup = subject.setup().ok_or_else(|| refusal!("export-program-of-program"))?;
            setup.start().map(|_| program(setup, syntax))?
        }
        Export::Recording => record(pulse)?,
    };
    files::write(path, text.as_bytes())?;
    Ok(if let Export::Figure(Figure::Mermaid) = kind { mermaid::warning(&text) } else { None })
}
