//! Which draft is opened, and when a change replaces one or starts another.
//!
//! A running app replaces only a file that it wrote itself and that still holds what it wrote. So two copies need no
//! lock, and a damaged file is left for its owner to look at.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::folder::{Folder, unreadable};
use super::migration::{self, Draft};
use super::text::{self, are_alike, is_small_change};
use crate::files;
use crate::sudoku::attempt::Attempt;
use crate::words::{Refusal, refusal};

/// No more than this many are offered. The others stay in the folder.
const MOST_DRAFTS_OFFERED: usize = 100;

pub struct Drafts {
    folder: Folder,
    /// The number of the draft that this app wrote last, and what it wrote.
    own: Option<(u64, Attempt)>,
}

impl Drafts {
    /// Tidies up after older releases and killed apps. The folder is made when the first draft is kept.
    pub fn new(path: PathBuf) -> Self {
        let folder = Folder { path };
        folder.remove_temporary_files();
        migration::migrate_all(&folder);
        Self { folder, own: None }
    }

    /// In the platform's folder for the user's data.
    pub fn folder_of_user() -> Result<PathBuf, Refusal> {
        let folders = etcetera::choose_base_strategy().map_err(|_| refusal!("drafts-no-home"))?;
        Ok(folders.data_dir().join("tui-backtrack").join("drafts"))
    }

    /// The draft to reopen, and what is wrong if not all of it can be read. That is never passed over in silence.
    pub fn latest(&self) -> (Option<Attempt>, Option<Refusal>) {
        let numbers = match self.folder.numbers() {
            Ok(numbers) => numbers,
            Err(error) => return (None, Some(unreadable(&self.folder.path, &error))),
        };
        let Some(&newest) = numbers.first() else { return (None, None) };
        match migration::read(&self.folder, newest) {
            Ok(draft) => (Some(draft.attempt), draft.trouble),
            Err(trouble) => (None, Some(trouble)),
        }
    }

    /// The different drafts that can be read and are not empty, newest first.
    pub fn list(&self) -> Vec<Attempt> {
        let numbers = self.folder.numbers().unwrap_or_default();
        let mut seen = HashSet::new();
        numbers
            .into_iter()
            .filter_map(|number| migration::read(&self.folder, number).ok())
            .map(|draft| draft.attempt)
            .filter(|attempt| attempt.givens().givens() > 0 || attempt.has_work())
            .filter(|attempt| seen.insert(text::write(attempt)))
            .take(MOST_DRAFTS_OFFERED)
            .collect()
    }

    /// Makes `attempt` the newest draft. Call it after every change: one that wipes things out wholesale, such as
    /// clearing, pasting or opening, starts a new file and leaves the old draft as it was.
    pub fn keep(&mut self, attempt: &Attempt) -> Result<(), Refusal> {
        let written = match self.write(attempt) {
            // Another copy of the app has just started, and removed our temporary file.
            Err(error) if error.kind() == ErrorKind::NotFound => self.write(attempt),
            written => written,
        };
        written.map_err(|error| {
            refusal!("drafts-not-kept", path = self.folder.path.display().to_string(), cause = files::cause(&error))
        })
    }

    fn write(&mut self, attempt: &Attempt) -> io::Result<()> {
        files::create_private_folder(&self.folder.path)?;
        let newest = self.folder.numbers()?.first().copied();
        if newest.is_some_and(|number| self.holds(number, attempt)) {
            return Ok(());
        }
        let outdated = match &self.own {
            Some((number, kept)) if is_edit(kept, attempt) && self.holds(*number, kept) => Some(*number),
            _ => None,
        };
        let file = self.folder.stage(&text::write(attempt))?;
        if let Some(number) = outdated
            && outdated == newest
        {
            // Our own draft is still the newest, so it is overwritten.
            file.persist(self.folder.draft(number))?;
            self.own = Some((number, attempt.clone()));
            return Ok(());
        }
        let number = self.folder.add_after(newest.unwrap_or(0), file)?;
        self.own = Some((number, attempt.clone()));
        if let Some(outdated) = outdated {
            // The draft is safe, and a stale copy does no harm.
            let _ = fs::remove_file(self.folder.draft(outdated));
        }
        Ok(())
    }

    fn holds(&self, number: u64, attempt: &Attempt) -> bool {
        match migration::read(&self.folder, number) {
            Ok(Draft { attempt: held, trouble: None }) => are_alike(&held, attempt),
            _ => false,
        }
    }
}

/// Whether `new` goes on from `old`, so that `old` is not worth keeping beside it.
fn is_edit(old: &Attempt, new: &Attempt) -> bool {
    let mut backtracked = old.clone();
    if backtracked.backtrack().is_some() && are_alike(&backtracked, new) {
        return true;
    }
    // Erasing the only cell that was worked on is an edit. Wiping more is a fresh start.
    let keeps_work = new.has_work() || old.cells_worked() <= 1;
    keeps_work && is_small_change(old.givens(), new.givens()) && is_small_change(old.position(), new.position())
}
