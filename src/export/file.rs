//! Exporting to a file.

use super::destination::Destination;
use super::extent::{Extent, Pulse};
use super::kind::{Exported, Figure, FileKind};
use super::{figure, html};
use crate::problem_kit::listing::{self, Dialect};
use crate::watching::Subject;
use crate::words::{Refusal, refusal};

/// A recording is pictures of the player, so the caller supplies `record`. Returns a warning, if there is one.
pub fn export(
    subject: &Subject,
    destination: &Destination,
    extent: Extent,
    pulse: Pulse,
    record: impl FnOnce(Pulse) -> Result<Exported, Refusal>,
) -> Result<Option<String>, Refusal> {
    let content = match destination.kind {
        FileKind::Figure(Figure::Svg) if extent.board => figure::board(subject, extent, pulse)?,
        FileKind::Figure(format) => figure::tree(subject, format, extent, pulse)?,
        FileKind::Program(dialect) => program(subject, dialect)?,
        FileKind::Recording => record(pulse)?,
        FileKind::Page => html::page(subject, extent, pulse)?,
    };
    destination.write(&content.text)?;
    Ok(content.warning)
}

fn program(subject: &Subject, dialect: Dialect) -> Result<Exported, Refusal> {
    let setup = subject.setup().ok_or_else(|| refusal!("export-program-of-program"))?;
    // A program is refused for the same inputs as a run.
    setup.start()?;
    Ok(Exported { text: listing::program(setup, dialect), warning: None })
}
