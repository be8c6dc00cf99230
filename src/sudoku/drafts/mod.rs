//! The grid being typed, kept on disk so that nothing loses it.
//!
//! A draft is a file `draft-NUMBER.txt` that holds its puzzle on one line, and the highest number is the newest.
//! Every later release must read that. A running app replaces only a file that it wrote itself and that still holds
//! what it wrote, so two copies need no lock, and a damaged file is left for its owner to look at.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::files;
use crate::sudoku::Grid;
use crate::sudoku::formats::{self, Format};
use crate::words::{Refusal, refusal};

/// No more than this many are offered. The others stay in the folder.
const MOST_LISTED: usize = 100;
/// A longer file is no draft, and is not read.
const MOST_BYTES: u64 = 1024;

pub struct Drafts {
    folder: PathBuf,
    /// The number and the grid of the draft that this app wrote last.
    own: Option<(u64, Grid)>,
}

/// Writes a puzzle in the format that the extension says, or else as a grid.
pub fn save(path: &Path, grid: &Grid) -> Result<(), Refusal> {
    let mut text = Vec::new();
    formats::write(grid, Format::of_path(path).unwrap_or(Format::Grid), &mut text);
    files::write(path, &text)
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

    /// The draft to reopen. One that cannot be read is named, and is not passed over in silence.
    pub fn latest(&self) -> Result<Option<Grid>, Refusal> {
        let numbers = self.numbers().map_err(|error| unreadable(&self.folder, &error))?;
        let Some(path) = numbers.first().map(|&number| self.path(number)) else { return Ok(None) };
        read(&path).map(Some)
    }

    /// The different drafts that can be read and are not empty, newest first.
    pub fn list(&self) -> Vec<Grid> {
        let mut seen = HashSet::new();
        let drafts = self.numbers().unwrap_or_default().into_iter().filter_map(|number| read(&self.path(number)).ok());
        drafts.filter(|grid| grid.givens() > 0 && seen.insert(grid.clone())).take(MOST_LISTED).collect()
    }

    /// Makes `grid` the newest draft. Call it after every change: one that wipes out givens wholesale, such as
    /// clearing, pasting or opening, starts a new file and leaves the old draft as it was.
    pub fn keep(&mut self, grid: &Grid) -> Result<(), Refusal> {
        self.write(grid).map_err(|error| {
            refusal!("drafts-not-kept", path = self.folder.display().to_string(), cause = files::cause(&error))
        })
    }

    fn write(&mut self, grid: &Grid) -> io::Result<()> {
        files::create_private_folder(&self.folder)?;
        let newest = self.numbers()?.first().copied();
        let holds = |number, grid: &Grid| read(&self.path(number)).as_ref() == Ok(grid);
        if newest.is_some_and(|number| holds(number, grid)) {
            return Ok(());
        }
        let outdated = self.own.as_ref().filter(|(number, kept)| is_edit(kept, grid) && holds(*number, kept));
        let outdated = outdated.map(|&(number, _)| number);
        let mut file = files::staged(&self.folder, format!("{grid}\n").as_bytes())?;
        if let Some(number) = outdated.filter(|_| outdated == newest) {
            file.persist(self.path(number))?;
            self.own = Some((number, grid.clone()));
            return Ok(());
        }
        // Another copy of the app may take the next number first.
        let mut number = newest.unwrap_or(0);
        loop {
            number = number.checked_add(1).ok_or(ErrorKind::AlreadyExists)?;
            match file.persist_noclobber(self.path(number)) {
                Ok(_) => break,
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
        self.own = Some((number, grid.clone()));
        if let Some(number) = outdated {
            // The draft is safe, and a stale copy does no harm.
            let _ = fs::remove_file(self.path(number));
        }
        Ok(())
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

/// Whether `new` changes one cell of `old`, or only adds to it.
fn is_edit(old: &Grid, new: &Grid) -> bool {
    let changes = || old.cells().iter().zip(new.cells()).filter(|(old, new)| old != new);
    old.size() == new.size() && (changes().count() <= 1 || changes().all(|(&old, _)| old == 0))
}

fn read(path: &Path) -> Result<Grid, Refusal> {
    let damaged = || refusal!("drafts-damaged", path = path.display().to_string());
    let file = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !file.is_file() || file.len() > MOST_BYTES {
        return Err(damaged());
    }
    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    Grid::from_line(String::from_utf8_lossy(&bytes).trim()).ok_or_else(damaged)
}

fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    refusal!("drafts-unreadable", path = path.display().to_string(), cause = files::cause(error))
}

#[cfg(test)]
mod tests;
