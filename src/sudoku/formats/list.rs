//! Reading a text whole, into a list of puzzles. At least one of them is whole.

use std::path::Path;

use super::collector::{Context, no_puzzle};
use super::document;
use super::entry::{Entry, Keep};
use super::limits::{self, MOST_BYTES, MOST_LISTED, StopTest};
use crate::files;
use crate::words::{Refusal, refusal};

pub fn read_text(text: &str) -> Result<Vec<Entry>, Refusal> {
    read_paste(text, &|| false)
}

/// Like [`read_text`], but it gives up when told to stop.
pub fn read_paste(text: &str, stop: StopTest) -> Result<Vec<Entry>, Refusal> {
    limits::check_bytes(text.len())?;
    collect(|keep| document::read(text, &mut Context::default(), stop, keep))
}

/// Like [`read_paste`], for an ordinary file.
pub fn read_file(path: &Path, stop: StopTest) -> Result<Vec<Entry>, Refusal> {
    let read = || {
        let bytes = files::read_bytes(files::open(path)?, MOST_BYTES)?.ok_or_else(|| refusal!("read-too-large"))?;
        collect(|keep| document::read_bytes(&bytes, &mut Context::default(), stop, keep))
    };
    read().map_err(|cause| files::in_file(path, cause))
}

/// What `read` hands over. If all of that is broken, the first fault.
pub fn collect(read: impl FnOnce(Keep) -> Result<(), Refusal>) -> Result<Vec<Entry>, Refusal> {
    let mut entries = Vec::new();
    read(&mut |entry| {
        entries.push(entry);
        if entries.len() > MOST_LISTED { Err(refusal!("read-too-many", most = MOST_LISTED)) } else { Ok(()) }
    })?;
    if entries.iter().any(|entry| entry.grid.is_ok()) {
        return Ok(entries);
    }
    Err(entries.into_iter().find_map(|entry| entry.grid.err()).unwrap_or_else(no_puzzle))
}
