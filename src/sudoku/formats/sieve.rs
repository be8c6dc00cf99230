//! Passing on what was found, less what is no new puzzle: solutions, a player's progress, and the filler of a program.

use super::Entry;
use super::found::{Found, PuzzleForm, keeps_givens};
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

/// With this many broken puzzles before any whole one, the text is something else, and the first fault says enough.
const MOST_BROKEN: usize = 10_000;

/// What reading a piece of a text must know of the pieces before it.
#[derive(Clone, Default)]
pub struct Before {
    pub lines: u64,
    pub any_whole: bool,
    /// The last puzzle with empty cells, whose solution may follow.
    pub puzzle: Option<(Grid, PuzzleForm)>,
}

/// Takes each puzzle as it is read. Its refusal ends the reading.
pub type Keep<'a> = &'a mut dyn FnMut(Entry) -> Result<(), Refusal>;

pub struct Sieve<'a> {
    pub before: &'a mut Before,
    keep: Keep<'a>,
    pub is_code: bool,
    /// Held back until a whole puzzle shows that the text is a collection.
    pub broken: Vec<Found>,
    /// The last puzzle once more, held back in case its pencil marks follow.
    reprint: Option<Found>,
    /// Passed on only if there is nothing else.
    filler: Option<Found>,
}

impl<'a> Sieve<'a> {
    pub fn new(before: &'a mut Before, keep: Keep<'a>, is_code: bool) -> Self {
        Self { before, keep, is_code, broken: Vec::new(), reprint: None, filler: None }
    }

    pub fn add(&mut self, found: Found, has_heading: bool) -> Result<(), Refusal> {
        if self.is_code && found.form == PuzzleForm::Filler {
            self.filler.get_or_insert(found);
            return Ok(());
        }
        let is_full = |grid: &Grid| !grid.cells().contains(&0);
        let mut is_new = true;
        let mut is_reprint = false;
        if let (Ok(grid), Some((puzzle, form))) = (&found.grid, &self.before.puzzle)
            && keeps_givens(puzzle.cells(), grid.cells())
        {
            // Simple Sudoku prints the givens, the player's digits and the pencil marks one after another.
            if found.form == PuzzleForm::PencilMarks && *form != PuzzleForm::PencilMarks && puzzle.givens() >= 4 {
                self.reprint = None;
                return Ok(());
            }
            let goes_on = !has_heading && found.form == PuzzleForm::Rows && *form == PuzzleForm::Rows;
            is_reprint = goes_on && puzzle == grid;
            let is_played = if is_full(grid) { grid.check().is_ok() } else { goes_on && puzzle.givens() >= 4 };
            // In LeetCode's result panel, a wrong answer is no puzzle either.
            is_new = is_reprint || !(is_played || matches!(found.title.as_deref(), Some("Output" | "输出")));
        }
        self.reprint.take().map_or(Ok(()), |reprint| self.pass(reprint))?;
        if let Some(grid) = found.grid.as_ref().ok().filter(|grid| is_new && !is_full(grid)) {
            self.before.puzzle = Some((grid.clone(), found.form));
        }
        if is_reprint {
            self.reprint = Some(found);
        } else if is_new {
            self.pass(found)?;
        }
        Ok(())
    }

    fn pass(&mut self, found: Found) -> Result<(), Refusal> {
        self.before.any_whole |= found.grid.is_ok();
        self.broken.push(found);
        match self.broken.len() {
            _ if self.before.any_whole => self.release(),
            MOST_BROKEN => self.broken.swap_remove(0).grid.map(drop),
            _ => Ok(()),
        }
    }

    fn release(&mut self) -> Result<(), Refusal> {
        self.broken.drain(..).try_for_each(|Found { line, title, grid, .. }| (self.keep)(Entry { line, title, grid }))
    }

    /// Refuses a text with no puzzle, or with only one that is broken.
    pub fn finish(mut self) -> Result<(), Refusal> {
        let filler = self.filler.take().filter(|_| !self.before.any_whole && self.broken.is_empty());
        self.reprint.take().or(filler).map_or(Ok(()), |last| self.pass(last))?;
        match &self.broken[..] {
            [] if !self.before.any_whole => Err(refusal!("read-nothing")),
            [only] => only.grid.clone().map(drop),
            _ => self.release(),
        }
    }
}
