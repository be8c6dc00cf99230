//! Saving a puzzle to a file that the user names.

use std::path::Path;

use super::attempt::{Attempt, sdk};
use super::formats::{self, Format};
use super::{Alphabet, Grid};
use crate::files;
use crate::words::Refusal;

/// Writes a puzzle in the format that the extension says, or else as a grid.
pub fn save(path: &Path, attempt: &Attempt) -> Result<(), Refusal> {
    let format = Format::of_path(path).unwrap_or(Format::Grid);
    files::write(path, text_of(attempt, format).as_bytes())
}

/// Whether [`save`] writes more than the givens there.
pub fn keeps_progress(path: &Path) -> bool {
    Format::of_path(path) == Some(Format::Sdk)
}

pub fn text_of(attempt: &Attempt, format: Format) -> String {
    let alphabet = legible_alphabet(attempt.givens(), format);
    match format {
        Format::Sdk => sdk::write(attempt, alphabet),
        _ => sdk::text_of(&attempt.givens().clone().written_in(alphabet), format),
    }
}

/// The puzzle's own, unless its givens would then be read as other digits, as those of `0` to `F` with no `0` would.
fn legible_alphabet(givens: &Grid, format: Format) -> Alphabet {
    let entries = formats::read_text(&sdk::text_of(givens, format)).unwrap_or_default();
    match entries.first().map(|entry| &entry.grid) {
        Some(Ok(read)) if read == givens && read.alphabet() == givens.alphabet() => givens.alphabet(),
        _ => Alphabet::Usual,
    }
}
