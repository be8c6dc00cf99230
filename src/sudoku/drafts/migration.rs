//! Drafts of the release that kept two files: the givens as one line, and the progress in an `.sdk` beside it.
//!
//! The `.txt` is replaced by one that holds both, and only then is the `.sdk` deleted. After a kill at any point the
//! draft reads the same, and the next start does what is left.

use std::{fs, io};

use super::folder::{Folder, damaged, read_file};
use super::text;
use crate::sudoku::attempt::{Attempt, sdk};
use crate::sudoku::{Grid, formats};
use crate::words::{Refusal, refusal};

pub struct Draft {
    pub attempt: Attempt,
    /// Why its `.sdk` could not be taken in. The attempt then has only the givens.
    pub trouble: Option<Refusal>,
}

/// Reads a draft of any release.
pub fn read(folder: &Folder, number: u64) -> Result<Draft, Refusal> {
    // This one first: another copy of the app may migrate the draft between the two reads.
    let progress = read_file(&folder.old_progress(number));
    let path = folder.draft(number);
    let text = read_file(&path)?;
    let attempt = text::read(&text).ok_or_else(|| damaged(&path))?;
    let is_one_line = text.trim().lines().count() == 1;
    let has_old_progress = progress.is_ok() || folder.old_progress(number).exists();
    if !is_one_line || !has_old_progress {
        return Ok(Draft { attempt, trouble: None });
    }
    match progress.ok().and_then(|progress| with_progress(attempt.givens(), &progress)) {
        Some(attempt) => Ok(Draft { attempt, trouble: None }),
        None => {
            let path = folder.old_progress(number).display().to_string();
            Ok(Draft { attempt, trouble: Some(refusal!("drafts-progress-damaged", path = path)) })
        }
    }
}

/// `None` if the progress is damaged, or is another puzzle's.
fn with_progress(givens: &Grid, progress: &str) -> Option<Attempt> {
    let its_givens = formats::read_text(progress).ok()?.into_iter().next()?.grid.ok()?;
    let attempt = sdk::read(progress, its_givens).ok()?;
    // The givens may be a key newer, if that release was killed between its two files.
    if !text::is_small_change(attempt.givens(), givens) {
        return None;
    }
    Some(attempt.with_givens(givens.clone().written_in(attempt.givens().alphabet())))
}

/// Makes one file of each pair. A pair that cannot be read, or written, stays as it is.
pub fn migrate_all(folder: &Folder) {
    for number in folder.numbers().unwrap_or_default() {
        if let Ok(progress) = read_file(&folder.old_progress(number)) {
            let _ = migrate(folder, number, &progress);
        }
    }
}

fn migrate(folder: &Folder, number: u64, progress: &str) -> io::Result<()> {
    let Ok(draft) = read(folder, number) else { return Ok(()) };
    let holds_the_progress =
        with_progress(draft.attempt.givens(), progress).is_some_and(|old| text::are_alike(&old, &draft.attempt));
    if !holds_the_progress {
        return Ok(());
    }
    let file = folder.stage(&text::write(&draft.attempt))?;
    // The only other copy is about to be deleted, so this one must outlast a power cut.
    file.as_file().sync_all()?;
    file.persist(folder.draft(number))?;
    fs::remove_file(folder.old_progress(number))
}
