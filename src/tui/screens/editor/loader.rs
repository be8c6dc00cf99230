//! Puzzles on their way to the editor, from a paste, a file or the generator.

use std::path::Path;

use super::opening::{PuzzleOrigin, entry_of};
use crate::files;
use crate::job::{self, Job};
use crate::sudoku::Alphabet;
use crate::sudoku::attempt::sdk;
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::generate::Generator;
use crate::words::{Refusal, refusal};

/// A text of up to this many bytes is read at once, so that the keys behind it find its puzzle there.
const QUICK_READ: u64 = 1 << 16;

/// Puzzles that have been read or made.
pub struct Loaded {
    pub puzzles: Vec<Entry>,
    pub origin: PuzzleOrigin,
    /// The text that they came in, if it may hold a player's progress.
    pub text: String,
    /// Whoever was solving the last puzzle goes on solving this one.
    pub keeps_mode: bool,
}

impl Loaded {
    pub fn of(puzzles: Vec<Entry>, origin: PuzzleOrigin) -> Self {
        let text = match &origin {
            PuzzleOrigin::File(path) if puzzles.len() == 1 => files::read_text(path, sdk::MOST_BYTES).ok().flatten(),
            _ => None,
        };
        Self { puzzles, origin, text: text.unwrap_or_default(), keeps_mode: false }
    }
}

type Outcome = Result<Loaded, Refusal>;

/// A method gives its outcome at once, or `None`, and then [`Loader::poll`] gives it later.
#[derive(Default)]
pub struct Loader {
    job: Option<Job<Outcome>>,
}

impl Loader {
    pub fn paste(&mut self, text: String) -> Option<Outcome> {
        self.read(text.len() as u64, move |stop| {
            let puzzles =
                formats::read_paste(&text, stop).map_err(|cause| refusal!("editor-bad-paste", cause = cause.0))?;
            let text = if text.len() <= sdk::MOST_BYTES { text } else { String::new() };
            Ok(Loaded { text, ..Loaded::of(puzzles, PuzzleOrigin::Unsaved) })
        })
    }

    pub fn open(&mut self, path: &Path) -> Option<Outcome> {
        let bytes = path.metadata().map_or(0, |file| file.len());
        let path = path.to_owned();
        self.read(bytes, move |stop| Ok(Loaded::of(formats::read_file(&path, stop)?, PuzzleOrigin::File(path))))
    }

    fn read(
        &mut self,
        bytes: u64,
        read: impl FnOnce(&dyn Fn() -> bool) -> Outcome + Send + 'static,
    ) -> Option<Outcome> {
        if bytes <= QUICK_READ {
            return Some(read(&|| false));
        }
        self.job = Some(Job::spawn(|cancel, _| read(&|| cancel.is_cancelled())));
        None
    }

    pub fn generate(&mut self, generator: Generator, alphabet: Alphabet) {
        self.job = Some(Job::spawn(move |cancel, _| {
            let puzzle = generator.puzzle(0, &|| cancel.is_cancelled());
            let puzzle = puzzle.map(|puzzle| entry_of(None, puzzle.written_in(alphabet)));
            Ok(Loaded { keeps_mode: true, ..Loaded::of(Vec::from_iter(puzzle), PuzzleOrigin::Unsaved) })
        }));
    }

    pub fn poll(&mut self) -> Option<Outcome> {
        job::poll(&mut self.job)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }
}
