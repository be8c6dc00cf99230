//! Passing on what the readers found, less what is no new puzzle.

use super::entry::{Entry, Keep};
use super::found::{Found, PuzzleForm, keeps_givens};
use super::passed_over::{PassedOver, Why};
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

/// With this many broken puzzles before any whole one, the text is something else, and the first fault says enough.
const MOST_BROKEN: usize = 10_000;
/// Almost any grid has the givens of a puzzle with fewer than these.
const FEWEST_GIVENS_TO_COMPARE: usize = 4;
/// Over a program's answer in LeetCode's result panel.
const OUTPUT_TITLES: [&str; 2] = ["Output", "输出"];

/// The refusal of a text in which nothing looks like a puzzle, not even a broken one.
pub fn no_puzzle() -> Refusal {
    refusal!("read-nothing")
}

/// What reading a piece of a text must know of the pieces before it.
#[derive(Clone, Default)]
pub struct Context {
    pub lines: u64,
    pub any_whole: bool,
    /// The last puzzle with empty cells, whose solution may follow.
    pub puzzle: Option<(Grid, PuzzleForm)>,
    /// The last line that held a puzzle, unless rows of a grid have come since. The next may be another row of the same table.
    pub table_row: Option<String>,
    pub passed_over: PassedOver,
}

pub struct Collector<'a> {
    pub context: &'a mut Context,
    keep: Keep<'a>,
    /// Held back until a whole puzzle shows that the text is a collection.
    broken: Vec<Found>,
    /// The last puzzle again, perhaps with more digits. It is a player's progress only if pencil marks follow.
    maybe_progress: Option<Found>,
    /// In source code, filler is passed on only if there is nothing else.
    pub is_code: bool,
    first_filler: Option<Found>,
}

impl<'a> Collector<'a> {
    pub fn new(context: &'a mut Context, keep: Keep<'a>, is_code: bool) -> Self {
        Self { context, keep, broken: Vec::new(), maybe_progress: None, is_code, first_filler: None }
    }

    pub fn has_broken(&self) -> bool {
        !self.broken.is_empty()
    }

    /// Forgets the broken puzzles, when a reader has made sense of what the others took for them.
    pub fn forget_broken(&mut self) {
        self.broken.clear();
    }

    pub fn add(&mut self, found: Found, has_heading: bool) -> Result<(), Refusal> {
        if self.is_code && found.form == PuzzleForm::Filler {
            match self.first_filler {
                None => self.first_filler = Some(found),
                Some(_) => self.pass_over(Why::Filler, &found),
            }
            return Ok(());
        }
        // Simple Sudoku prints the givens, the player's digits and the pencil marks one after another.
        if self.are_pencil_marks_of_last_puzzle(&found) {
            if let Some(progress) = self.maybe_progress.take() {
                self.pass_over(Why::Progress, &progress);
            }
            self.pass_over(Why::PencilMarks, &found);
            return Ok(());
        }
        if let Some(new_puzzle) = self.maybe_progress.take() {
            self.pass_on(new_puzzle)?;
        }
        let Some(earlier_form) = self.form_of_puzzle_kept_by(&found) else { return self.pass_on(found) };
        if found.is_full() && found.grid.as_ref().is_ok_and(|grid| !grid.has_repeat()) {
            self.pass_over(Why::Solution, &found);
        } else if found.title.as_deref().is_some_and(|title| OUTPUT_TITLES.contains(&title)) {
            self.pass_over(Why::Output, &found);
        } else if !has_heading && found.form == PuzzleForm::Rows && earlier_form == PuzzleForm::Rows {
            self.maybe_progress = Some(found);
        } else {
            self.pass_on(found)?;
        }
        Ok(())
    }

    /// Refuses a text with no puzzle, or with only one that is broken.
    pub fn finish(mut self) -> Result<(), Refusal> {
        if let Some(new_puzzle) = self.maybe_progress.take() {
            self.pass_on(new_puzzle)?;
        }
        if let Some(filler) = self.first_filler.take() {
            if self.context.any_whole || self.has_broken() {
                self.pass_over(Why::Filler, &filler);
            } else {
                self.pass_on(filler)?;
            }
        }
        match &self.broken[..] {
            [] if !self.context.any_whole => Err(no_puzzle()),
            [Found { grid: Err(cause), .. }] => Err(cause.clone()),
            _ => self.release_broken(),
        }
    }

    /// The form of the last puzzle, if this grid has all its givens.
    fn form_of_puzzle_kept_by(&self, found: &Found) -> Option<PuzzleForm> {
        let (puzzle, form) = self.context.puzzle.as_ref()?;
        keeps_givens(puzzle, found.grid.as_ref().ok()?).then_some(*form)
    }

    fn are_pencil_marks_of_last_puzzle(&self, found: &Found) -> bool {
        found.form == PuzzleForm::PencilMarks
            && self.form_of_puzzle_kept_by(found).is_some_and(|form| form != PuzzleForm::PencilMarks)
            && self.context.puzzle.as_ref().is_some_and(|(puzzle, _)| puzzle.givens() >= FEWEST_GIVENS_TO_COMPARE)
    }

    /// A few stray rows of a program are no grid, and are not worth a note.
    fn pass_over(&self, why: Why, found: &Found) {
        if found.grid.is_ok() {
            self.context.passed_over.add(why, found.line);
        }
    }

    fn pass_on(&mut self, found: Found) -> Result<(), Refusal> {
        if let Ok(grid) = &found.grid {
            self.context.any_whole = true;
            if !found.is_full() {
                self.context.puzzle = Some((grid.clone(), found.form));
            }
        }
        if self.context.any_whole {
            self.release_broken()?;
            return (self.keep)(entry(found));
        }
        self.broken.push(found);
        match &self.broken[0].grid {
            Err(first_fault) if self.broken.len() == MOST_BROKEN => Err(first_fault.clone()),
            _ => Ok(()),
        }
    }

    fn release_broken(&mut self) -> Result<(), Refusal> {
        self.broken.drain(..).try_for_each(|found| (self.keep)(entry(found)))
    }
}

fn entry(Found { line, title, grid, .. }: Found) -> Entry {
    Entry { line, title, grid }
}
