//! What the editor is opened on.

use std::path::PathBuf;

use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::Grid;
use crate::sudoku::formats::Entry;

#[derive(Clone, Debug, Default)]
pub struct EditorOpening {
    /// With none, the grid stays: at first that is the last draft. With several, the user chooses.
    pub puzzles: Vec<Entry>,
    pub origin: PuzzleOrigin,
    pub search: SearchOptions,
    /// A draft that has been solved gives way to an empty grid.
    pub is_for_typing: bool,
}

impl EditorOpening {
    pub fn of(grid: Grid) -> Self {
        Self { puzzles: vec![entry_of(None, grid)], ..Self::default() }
    }

    /// The choice of the built-in puzzles.
    pub fn library() -> Self {
        Self { origin: PuzzleOrigin::Library, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PuzzleOrigin {
    /// It can be had again, so it is no draft until it is changed.
    #[default]
    Stored,
    /// The same, and the file may hold a player's progress.
    File(PathBuf),
    /// The same, and it is still to be chosen from the built-in puzzles.
    Library,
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

pub fn entry_of(title: Option<String>, grid: Grid) -> Entry {
    Entry { line: 1, title, grid: Ok(grid) }
}
