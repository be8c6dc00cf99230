//! The puzzle being typed or solved, kept on disk so that nothing loses it.
//!
//! A draft is a file `draft-NUMBER.txt` that holds its givens on one line, and the highest number is the newest.
//! Release 0.1 reads no more than that line, so the player's work and the alphabet are in `draft-NUMBER.sdk` beside it.
//! Every later release must read both.
//!
//! A running app replaces only a file that it wrote itself and that still holds
//! what it wrote, so two copies need no lock, and a damaged file is left for its owner to look at.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::files;
use crate::sudoku::attempt::{Attempt, sdk};
use crate::sudoku::formats::{self, Format};
use crate::sudoku::{Alphabet, Grid};
use crate::words::{Refusal, refusal};

/// No more than this many are offered. The others stay in the folder.
const MOST_LISTED: usize = 100;
/// A longer file is no draft, and is not read.
const MOST_BYTES: u64 = 1024;
const MOST_PROGRESS_BYTES: u64 = 1 << 16;

pub struct Drafts {
    folder: PathBuf,
    /// The draft that this app wrote last, and its number.
    own: Option<(u64, Attempt)>,
}

/// Writes a puzzle in the format that the extension says, or else as a grid.
pub fn save(path: &Path, attempt: &Attempt) -> Result<(), Refusal> {
    let text = match Format::of_path(path).unwrap_or(Format::Grid) {
        Format::Sdk => sdk::write(attempt),
        format => sdk::text_of(&sdk::legible(attempt.givens(), format), format),
    };
    files::write(path, text.as_bytes())
}

/// Whether [`save`] writes more than the givens there.
pub fn keeps_progress(path: &Path) -> bool {
    Format::of_path(path) == Some(Format::Sdk)
}

/// Whether two attempts would make the same draft.
pub fn are_alike(one: &Attempt, other: &Attempt) -> bool {
    one.givens() == other.givens() && progress_of(one) == progress_of(other)
}

impl Drafts {
    /// The folder is made when the first draft is kept.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, own: None }
    }

    /// In the platform's folder for the user's data.
    pub fn folder_of_user() -> Result<PathBuf, Refusal> {
        let folders = etcetera::choose_base_strategy().map_err(|_| refusal!("drafts-no-home"))?;
        Ok(folders.data_dir().join("tui-backtrack").join("drafts"))
    }

    /// The draft to reopen, and what is wrong if not all of it can be read. That is never passed over in silence.
    pub fn latest(&self) -> (Option<Attempt>, Option<Refusal>) {
        let newest =
            self.numbers().map(|numbers| numbers.first().copied()).map_err(|error| unreadable(&self.folder, &error));
        match newest.and_then(|newest| newest.map(|number| self.read(number)).transpose()) {
            Ok(Some((attempt, trouble))) => (Some(attempt), trouble),
            Ok(None) => (None, None),
            Err(trouble) => (None, Some(trouble)),
        }
    }

    /// The different drafts that can be read and are not empty, newest first.
    pub fn list(&self) -> Vec<Attempt> {
        let mut seen = HashSet::new();
        let is_new = |draft: &Attempt| seen.insert((draft.givens().clone(), progress_of(draft)));
        let drafts =
            self.numbers().unwrap_or_default().into_iter().filter_map(|number| Some(self.read(number).ok()?.0));
        drafts
            .filter(|draft| draft.givens().givens() > 0 || draft.has_work())
            .filter(is_new)
            .take(MOST_LISTED)
            .collect()
    }

    /// Makes `attempt` the newest draft. Call it after every change: one that wipes things out wholesale, such as
    /// clearing, pasting or opening, starts a new file and leaves the old draft as it was.
    pub fn keep(&mut self, attempt: &Attempt) -> Result<(), Refusal> {
        self.write(attempt).map_err(|error| {
            refusal!("drafts-not-kept", path = self.folder.display().to_string(), cause = files::cause(&error))
        })
    }

    fn write(&mut self, attempt: &Attempt) -> io::Result<()> {
        files::create_private_folder(&self.folder)?;
        let newest = self.numbers()?.first().copied();
        let holds = |number, attempt| matches!(self.read(number), Ok((held, None)) if are_alike(&held, attempt));
        if newest.is_some_and(|number| holds(number, attempt)) {
            return Ok(());
        }
        let outdated = self.own.as_ref().filter(|(number, kept)| is_edit(kept, attempt) && holds(*number, kept));
        let outdated = outdated.map(|&(number, _)| number);
        // Both are written out before either is put in place, so a full disk leaves the old pair as it was.
        let givens = files::staged(&self.folder, format!("{}\n", attempt.givens()).as_bytes())?;
        let progress = progress_of(attempt).map(|text| files::staged(&self.folder, text.as_bytes())).transpose()?;
        let number = match outdated.filter(|_| outdated == newest) {
            Some(number) => givens.persist(self.path(number)).map(|_| number)?,
            None => self.claim_after(newest.unwrap_or(0), givens)?,
        };
        match progress {
            Some(progress) => drop(progress.persist(self.progress_path(number))?),
            None => _ = fs::remove_file(self.progress_path(number)),
        }
        self.own = Some((number, attempt.clone()));
        if let Some(outdated) = outdated.filter(|&outdated| outdated != number) {
            // The draft is safe, and a stale copy does no harm.
            let _ = fs::remove_file(self.path(outdated)).and_then(|()| fs::remove_file(self.progress_path(outdated)));
        }
        Ok(())
    }

    /// Gives the file the next free number. Another copy of the app may take one first.
    fn claim_after(&self, mut number: u64, mut file: NamedTempFile) -> io::Result<u64> {
        loop {
            number = number.checked_add(1).ok_or(ErrorKind::AlreadyExists)?;
            match file.persist_noclobber(self.path(number)) {
                Ok(_) => return Ok(number),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
    }

    /// With damaged progress it gives the givens, and says so.
    fn read(&self, number: u64) -> Result<(Attempt, Option<Refusal>), Refusal> {
        let path = self.path(number);
        let progress = self.progress_path(number);
        let givens = Grid::from_line(text_in(&path, MOST_BYTES)?.trim()).ok_or_else(|| damaged(&path))?;
        Ok(match progress.exists().then(|| read_progress(&progress)) {
            // The givens may be a key newer, if the app was killed between the two files.
            Some(Ok(older)) if is_small_change(older.givens(), &givens) => {
                (older.with_givens(givens.written_in(older.givens().alphabet())), None)
            }
            other => (givens.into(), other.and_then(Result::err)),
        })
    }

    fn progress_path(&self, number: u64) -> PathBuf {
        self.path(number).with_extension("sdk")
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder.join(file_name(number))
    }

    /// Highest first.
    fn numbers(&self) -> io::Result<Vec<u64>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let number_of = |name: String| {
            let number = name.strip_prefix("draft-")?.strip_suffix(".txt")?.parse().ok()?;
            (file_name(number) == name).then_some(number)
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut numbers: Vec<u64> = names.filter_map(number_of).collect();
        numbers.sort_unstable_by(|first, second| second.cmp(first));
        Ok(numbers)
    }
}

fn file_name(number: u64) -> String {
    format!("draft-{number:06}.txt")
}

/// The text of the second file, if there is anything to put in one.
fn progress_of(attempt: &Attempt) -> Option<String> {
    (attempt.has_work() || attempt.givens().alphabet() != Alphabet::Usual).then(|| sdk::write(attempt))
}

/// Whether `new` changes one cell of `old`, or only adds to it.
fn is_small_change(old: &Grid, new: &Grid) -> bool {
    let changes = || old.cells().iter().zip(new.cells()).filter(|(old, new)| old != new);
    old.size() == new.size() && (changes().count() <= 1 || changes().all(|(&old, _)| old == 0))
}

fn is_edit(old: &Attempt, new: &Attempt) -> bool {
    let keeps_work = new.has_work() || old.cells_worked() <= 1;
    keeps_work && is_small_change(old.givens(), new.givens()) && is_small_change(old.position(), new.position())
}

fn read_progress(path: &Path) -> Result<Attempt, Refusal> {
    let text = text_in(path, MOST_PROGRESS_BYTES)?;
    let read = || sdk::read(&text, formats::read_text(&text).ok()?.into_iter().next()?.grid.ok()?).ok();
    read().ok_or_else(|| refusal!("drafts-progress-damaged", path = path.display().to_string()))
}

fn text_in(path: &Path, most_bytes: u64) -> Result<String, Refusal> {
    let file = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !file.is_file() || file.len() > most_bytes {
        return Err(damaged(path));
    }
    Ok(files::decode(&fs::read(path).map_err(|error| unreadable(path, &error))?).into())
}

fn damaged(path: &Path) -> Refusal {
    refusal!("drafts-damaged", path = path.display().to_string())
}

fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    refusal!("drafts-unreadable", path = path.display().to_string(), cause = files::cause(error))
}

#[cfg(test)]
mod tests;
