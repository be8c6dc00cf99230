//! Exporting to a file, in the format that its extension names.

use std::path::Path;

use super::{Figure, draw};
use crate::files::{self, ends_in};
use crate::problems::Setup;
use crate::problems::listing::{Syntax, program};
use crate::words::{Refusal, refusal};

pub fn export(setup: &Setup, path: &Path, step: Option<u64>, nodes: Option<usize>) -> Result<(), Refusal> {
    let text = if let Some(figure) = Figure::of_path(path) {
        draw(setup, figure, step, nodes)?
    } else if let Some(syntax) = Syntax::ALL.into_iter().find(|syntax| ends_in(path, syntax.extension())) {
        // A program is refused for the same inputs as a run.
        setup.start()?;
        program(setup, syntax)
    } else {
        let known = Figure::ALL.map(Figure::extension).into_iter().chain(Syntax::ALL.map(Syntax::extension));
        // Recordings are the player's to make, and it takes them before it calls this.
        let known: Vec<_> = known.chain(["cast"]).map(|extension| format!(".{extension}")).collect();
        return Err(refusal!("export-unknown", path = path.display().to_string(), known = known.join(" ")));
    };
    files::write(path, text.as_bytes())
}
