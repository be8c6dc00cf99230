//! What the editor is opened on, and how puzzles reach it from a paste or a file.

use std::path::{Path, PathBuf};

use super::dialogs::EditorDialog;
use super::puzzle_list::PuzzleList;
use super::{Editor, EditorMode};
use crate::files;
use crate::job::Job;
use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::Grid;
use crate::sudoku::attempt::{Attempt, sdk};
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::generate::Generator;
use crate::words::{Refusal, refusal, t};

/// A text of more bytes than this is read off the drawing thread, and holds no player's progress.
const QUICK_READ: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct EditorOpening {
    /// With none, the grid stays: at first that is the last draft. With several, the user chooses.
    pub puzzles: Vec<Entry>,
    pub origin: PuzzleOrigin,
    pub search: SearchOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PuzzleOrigin {
    /// It can be had again, so it is no draft until it is changed.
    #[default]
    Stored,
    /// The same, and the file may hold a player's progress.
    File(PathBuf),
    /// It would be lost, so it is a draft at once.
    Unsaved,
}

/// How `Enter` will search.
#[derive(Clone, Debug)]
pub struct SearchOptions {
    pub variant: Variant,
    pub limit: Option<u64>,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { variant: Variant::default(), limit: SUDOKU.usual_limit() }
    }
}

impl SearchOptions {
    pub fn of(setup: &Setup) -> Self {
        Self { variant: setup.variant.clone(), limit: setup.limit }
    }
}

impl EditorOpening {
    pub fn of(grid: Grid) -> Self {
        Self { puzzles: vec![entry_of(None, grid)], ..Self::default() }
    }
}

pub fn entry_of(title: Option<String>, grid: Grid) -> Entry {
    Entry { line: 1, title, grid: Ok(grid) }
}

/// Puzzles that have been read or made.
pub struct Opened {
    puzzles: Vec<Entry>,
    origin: PuzzleOrigin,
    /// The text that they came in, if it may hold progress.
    text: String,
    /// The mode to go on in, if the puzzle has no progress.
    mode: EditorMode,
}

impl Opened {
    pub fn of(puzzles: Vec<Entry>, origin: PuzzleOrigin) -> Self {
        let text = match &origin {
            PuzzleOrigin::File(path) if puzzles.len() == 1 => files::read_text(path, QUICK_READ).ok().flatten(),
            _ => None,
        };
        Self { puzzles, origin, text: text.unwrap_or_default(), mode: EditorMode::Typing }
    }
}

impl Editor {
    /// Takes one puzzle at once, and lists several.
    fn offer(&mut self, Opened { puzzles, origin, text, mode }: Opened) -> Result<(), Refusal> {
        match &puzzles[..] {
            [] => {}
            [only] => {
                let givens = only.grid.clone()?;
                let progress = sdk::read(&text, givens.clone());
                self.notice = progress.as_ref().err().map(|cause| t!("editor-no-progress", cause = &cause.0));
                self.replace(progress.unwrap_or_else(|_| Attempt::from(givens)), &origin);
                if mode != EditorMode::Typing {
                    self.mode = mode;
                }
            }
            _ => self.dialog = Some(EditorDialog::Puzzles(PuzzleList::of_collection(puzzles, origin))),
        }
        Ok(())
    }

    pub(super) fn offer_or_say(&mut self, opened: Result<Opened, Refusal>) {
        if let Err(refusal) = opened.and_then(|opened| self.offer(opened)) {
            self.say(refusal.0);
        }
    }

    /// A short text is read at once, so that the keys behind it find its puzzle there.
    fn read(
        &mut self,
        bytes: usize,
        read: impl FnOnce(&dyn Fn() -> bool) -> Result<Opened, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        if bytes <= QUICK_READ {
            return self.offer(read(&|| false)?);
        }
        self.fetching = Some(Job::start(|stop, _| read(stop)));
        Ok(())
    }

    pub(super) fn paste(&mut self, text: String) {
        let bad_paste = |cause: Refusal| refusal!("editor-bad-paste", cause = cause.0);
        let pasted = self.read(text.len(), move |stop| {
            let opened = Opened::of(formats::read_paste(&text, stop).map_err(bad_paste)?, PuzzleOrigin::Unsaved);
            Ok(if text.len() <= QUICK_READ { Opened { text, ..opened } } else { opened })
        });
        pasted.unwrap_or_else(|refusal| self.say(refusal.0));
    }

    pub(super) fn open_file(&mut self, path: &Path) -> Result<(), Refusal> {
        let bytes = path.metadata().map_or(0, |file| file.len());
        let path = path.to_owned();
        self.read(bytes.try_into().unwrap_or(usize::MAX), move |stop| {
            Ok(Opened::of(formats::read_file(&path, stop)?, PuzzleOrigin::File(path)))
        })
    }

    pub(super) fn generate(&mut self, generator: Result<Generator, Refusal>) {
        let mode = self.mode;
        let alphabet = self.attempt.givens().alphabet();
        self.fetching = Some(Job::start(move |stop, _| {
            let puzzle = generator?.puzzle(0, stop).map(|puzzle| entry_of(None, puzzle.written_in(alphabet)));
            Ok(Opened { mode, ..Opened::of(puzzle.into_iter().collect(), PuzzleOrigin::Unsaved) })
        }));
    }
}
