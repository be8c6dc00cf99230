//! Typing the givens, and mending the slips of that. A text that a method returns is a notice for the user.

use super::sheet::Sheet;
use crate::sudoku::grader::{Difficulty, Notes};
use crate::sudoku::verdict::{Finding, Inquiry, Suspect, Verdict};
use crate::sudoku::{Cause, Grid, Shift};
use crate::tui::keys::Direction;
use crate::words::{Refusal, refusal, t};

/// A few cells typed past a row's end are a slip: at most the row's length divided by this. Someone who types more has
/// begun the next row without `Enter`.
const ROW_LENGTH_PER_EXTRA_CELL: usize = 3;

/// Where the typing has got to.
#[derive(Default)]
pub struct Typist {
    /// The row that `Enter` would end. The cursor may have gone past its last cell.
    row: Option<usize>,
    /// The row in which the present run of typed cells began.
    first_row: Option<usize>,
    /// The last key wrote the last cell, where the cursor has nowhere to move on to.
    is_at_end: bool,
    /// This grid is being typed, and did not come whole.
    has_typed: bool,
    /// The rows that were ended with `Enter`, a bit each. Like the end of a line of text, that is where a shift stops.
    ended_rows: u16,
    /// The index of the possible typo that `t` has gone to.
    shown_typo: Option<usize>,
}

impl Typist {
    /// Something other than typing has happened.
    pub fn pause(&mut self) {
        self.row = None;
        self.first_row = None;
        self.is_at_end = false;
        self.shown_typo = None;
    }

    /// The user has moved the cursor, and is now on this row.
    pub fn move_to_row(&mut self, row: usize) {
        self.pause();
        self.row = Some(row);
    }

    /// 0 leaves the cell empty.
    pub fn type_given(&mut self, sheet: &mut Sheet, digit: u8) -> Result<(), Refusal> {
        // One key too many must not quietly replace the last cell.
        if self.is_at_end {
            return Err(refusal!("editor-full"));
        }
        let cell = sheet.cursor;
        let last = sheet.size().cells() - 1;
        let row = cell / sheet.size().side();
        set_givens(sheet, sheet.attempt().givens().with(cell, digit));
        sheet.cursor = last.min(cell + 1);
        self.row = Some(row);
        self.first_row.get_or_insert(row);
        self.is_at_end = cell == last;
        self.has_typed = true;
        self.shown_typo = None;
        Ok(())
    }

    pub fn rub_out(&mut self, sheet: &mut Sheet, direction: Direction) {
        let steps_back = direction == Direction::Back && !self.is_at_end;
        let cell = if steps_back { sheet.cursor.saturating_sub(1) } else { sheet.cursor };
        set_givens(sheet, sheet.attempt().givens().with(cell, 0));
        sheet.cursor = cell;
        self.is_at_end = false;
        self.shown_typo = None;
        // Rubbing out is part of typing. The row being typed is that of the cell before the cursor.
        if self.row.is_some() {
            self.row = Some(cell.saturating_sub(1) / sheet.size().side());
        }
    }

    /// Whether `Enter` goes on to another row.
    pub fn has_next_row(&self, sheet: &Sheet) -> bool {
        let side = sheet.size().side();
        let has_empty_rows_below = self.row.is_some_and(|row| row + 1 < side && is_empty_from(sheet, (row + 1) * side));
        has_empty_rows_below || self.overrun(sheet).is_some()
    }

    /// How many cells were typed past the end of a row, if that looks like a slip.
    fn overrun(&self, sheet: &Sheet) -> Option<usize> {
        let side = sheet.size().side();
        let row_end = (self.first_row? + 1) * side;
        let extra = sheet.cursor.checked_sub(row_end)?;
        let is_slip = (1..=side / ROW_LENGTH_PER_EXTRA_CELL).contains(&extra);
        (is_slip && is_empty_from(sheet, sheet.cursor)).then_some(extra)
    }

    /// For `Enter`, when there is a next row.
    pub fn end_row(&mut self, sheet: &mut Sheet) -> Option<String> {
        let side = sheet.size().side();
        let row = self.row?;
        if let Some(extra) = self.overrun(sheet) {
            // `row` is the one that the typing ran into. Counted from 1, it is the number of the row that is too long.
            // That one is not marked as ended, so that `<` can pull its last cells back.
            sheet.cursor = row * side;
            self.move_to_row(row);
            return Some(t!("editor-overrun", row = row, count = extra));
        }
        self.ended_rows |= 1 << row;
        sheet.cursor = (row + 1) * side;
        self.move_to_row(row + 1);
        None
    }

    pub fn shift(&mut self, sheet: &mut Sheet, shift: Shift) -> Option<String> {
        let givens = sheet.attempt().givens().clone();
        let size = sheet.size();
        let side = size.side();
        let row = sheet.cursor / side;
        let last_row = (row..side).find(|row| self.ended_rows & (1 << row) != 0).unwrap_or(side - 1);
        let end = (last_row + 1) * side;
        set_givens(sheet, givens.shifted(shift, sheet.cursor..end));
        self.move_to_row(row);
        let last_digit = givens.cells()[end - 1];
        if shift == Shift::Push && last_digit != 0 {
            return Some(t!("editor-pushed-off", digit = givens.symbol(last_digit), cell = size.cell_name(end - 1)));
        }
        None
    }

    /// Whether givens seem still to come. Until they have, a right digit can look like a typo, so none is doubted.
    pub fn is_unfinished(&self, sheet: &Sheet) -> bool {
        match sheet.judge.verdict().map(|verdict| &verdict.finding) {
            Some(Finding::One(_)) => false,
            Some(Finding::Several { .. }) => {
                let has_cells_ahead = sheet.cursor + 1 < sheet.size().cells() && is_empty_from(sheet, sheet.cursor);
                self.is_last_row_empty(sheet) || (self.has_typed && has_cells_ahead)
            }
            _ => self.has_last_row_to_type(sheet),
        }
    }

    pub fn has_typed(&self) -> bool {
        self.has_typed
    }

    pub fn has_last_row_to_type(&self, sheet: &Sheet) -> bool {
        self.has_typed && self.is_last_row_empty(sheet)
    }

    fn is_last_row_empty(&self, sheet: &Sheet) -> bool {
        let size = sheet.size();
        is_empty_from(sheet, size.cells() - size.side()) && !self.is_at_end
    }

    /// Whether the last cell has just been typed, and a typo has left no solution. Someone who ends each row with `Enter`
    /// ends the last one so too, and should hear of the typo before watching a search that must fail.
    pub fn has_just_ended_with_a_typo(&self, sheet: &mut Sheet) -> bool {
        let has_suspect =
            |verdict: &Verdict| matches!(verdict.finding, Finding::Unsolvable(_)) && !verdict.suspects.is_empty();
        self.is_at_end && sheet.judge.wait().is_some_and(has_suspect)
    }

    /// The suspect that `t` has just gone to.
    pub fn shown_typo(&self) -> Option<usize> {
        self.shown_typo
    }

    /// Goes to the next suspect, and after those to each repeated digit.
    pub fn next_typo(&mut self, sheet: &mut Sheet) -> String {
        let Some(verdict) = sheet.judge.wait().cloned() else { return t!("editor-not-judged") };
        if matches!(verdict.finding, Finding::Several { .. }) && self.has_typed && self.is_unfinished(sheet) {
            return t!("editor-rows-to-come");
        }
        let typos = possible_typos(&verdict);
        if typos.is_empty() {
            return if verdict.inquiry == Inquiry::UnderWay {
                t!("editor-not-judged")
            } else {
                t!("editor-no-suspect")
            };
        }
        let next = self.shown_typo.map_or(0, |shown| (shown + 1) % typos.len());
        self.pause();
        self.shown_typo = Some(next);
        sheet.cursor = typos[next].cell;
        typos[next].sentence.clone()
    }

    /// Makes the change that `t` has just proposed, or else the likeliest.
    pub fn repair(&mut self, sheet: &mut Sheet) -> String {
        let index = self.shown_typo.unwrap_or(0);
        let suspect = sheet.judge.wait().and_then(|verdict| verdict.suspects.get(index)).copied();
        let was_proposed = self.shown_typo.is_some() || !self.is_unfinished(sheet);
        match suspect {
            Some(Suspect { cell, fix, .. }) if was_proposed => {
                set_givens(sheet, fix.applied(sheet.attempt().givens(), cell));
                sheet.cursor = cell;
                self.pause();
                t!("editor-repaired")
            }
            _ => t!("editor-no-repair"),
        }
    }
}

fn set_givens(sheet: &mut Sheet, givens: Grid) {
    if givens != *sheet.attempt().givens() {
        sheet.edit(|attempt| *attempt = attempt.with_givens(givens));
    }
}

fn is_empty_from(sheet: &Sheet, first_cell: usize) -> bool {
    sheet.attempt().givens().cells()[first_cell..].iter().all(|&digit| digit == 0)
}

/// A cell that may hold a typo, and the sentence that says why. `t` goes from one to the next.
struct PossibleTypo {
    cell: usize,
    sentence: String,
}

fn possible_typos(verdict: &Verdict) -> Vec<PossibleTypo> {
    let mut typos = Vec::new();
    for suspect in &verdict.suspects {
        typos.push(PossibleTypo { cell: suspect.cell, sentence: t!("editor-lead", advice = verdict.advice(suspect)) });
    }
    let mut repeats: Vec<PossibleTypo> = Vec::new();
    for conflict in verdict.grid.conflicts() {
        for cell in conflict.cells {
            if repeats.iter().all(|typo| typo.cell != cell) {
                let repeat = Cause::Repeat(conflict).in_words(&verdict.grid);
                repeats.push(PossibleTypo { cell, sentence: t!("editor-repeat-lead", repeat = repeat) });
            }
        }
    }
    // The wrong one is likely the digit without which the grid makes sense, so that comes first.
    repeats.sort_by_cached_key(|typo| forced_digits_contradict(&verdict.grid.with(typo.cell, 0)));
    typos.extend(repeats);
    typos
}

/// Fills in the digits that are forced, until none is or the grid contradicts itself. Unlike a search, this is always quick.
fn forced_digits_contradict(grid: &Grid) -> bool {
    if grid.has_repeat() {
        return true;
    }
    let mut notes = Notes::new(grid);
    while Cause::find(&notes.grid, |cell| notes.grid.candidates(cell)).is_none() {
        if notes.advance(Difficulty::Easy).is_none() {
            return false;
        }
    }
    true
}
