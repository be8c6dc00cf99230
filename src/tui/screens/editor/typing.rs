//! Typing the givens, and repairing the slips of that.

use super::{Aid, Editor};
use crate::sudoku::verdict::{Inquiry, Suspect, Verdict};
use crate::sudoku::{Grid, Shift};
use crate::tui::keys::Direction;
use crate::words::t;

/// Where the typing has got to.
#[derive(Default)]
pub struct Typist {
    /// The row being typed, while nothing but typing has moved the cursor.
    row: Option<usize>,
    /// The last key wrote the last cell, where the cursor has nowhere to move on to.
    is_at_end: bool,
    /// The rows that were ended with `Enter`, a bit each. Like the end of a line of text, that is where a push stops.
    ended_rows: u16,
}

impl Typist {
    pub fn pause(&mut self) {
        (self.row, self.is_at_end) = (None, false);
    }
}

/// A place that `t` goes to.
enum TypoLead<'a> {
    Suspect(&'a Suspect),
    Repeat { cell: usize, sentence: String },
}

fn leads(verdict: &Verdict) -> Vec<TypoLead<'_>> {
    let grid = &verdict.grid;
    let mut leads = Vec::from_iter(verdict.suspects.iter().map(TypoLead::Suspect));
    let mut visited = Vec::new();
    for conflict in grid.conflicts() {
        for cell in conflict.cells {
            if !visited.contains(&cell) {
                visited.push(cell);
                leads.push(TypoLead::Repeat { cell, sentence: t!("verdict-repeat", repeat = grid.refuse(conflict).0) });
            }
        }
    }
    leads
}

impl Editor {
    fn change_givens(&mut self, givens: Grid) {
        if givens != *self.attempt.givens() {
            self.change(self.attempt.with_givens(givens));
        }
    }

    pub(super) fn type_given(&mut self, digit: u8) {
        // One key too many must not quietly replace the last cell.
        if self.typist.is_at_end {
            return self.say(t!("editor-full"));
        }
        let cell = self.cursor;
        let last = self.size().cells() - 1;
        self.change_givens(self.attempt.givens().with(cell, digit));
        self.move_to(last.min(cell + 1));
        (self.typist.row, self.typist.is_at_end) = (Some(cell / self.size().side()), cell == last);
    }

    pub(super) fn rub_out_given(&mut self, direction: Direction) {
        let steps_back = direction == Direction::Back && !self.typist.is_at_end;
        let cell = self.cursor.saturating_sub(steps_back.into());
        let row = self.typist.row;
        self.change_givens(self.attempt.givens().with(cell, 0));
        self.move_to(cell);
        // Taking a key back is part of typing the row.
        self.typist.row = row.map(|_| cell.saturating_sub(1) / self.size().side());
    }

    /// Whether there is a row for `Enter` to go on to.
    pub(super) fn next_row(&self) -> Option<usize> {
        let side = self.size().side();
        let next = self.typist.row? + 1;
        (next < side && self.attempt.givens().cells()[next * side..].iter().all(|&digit| digit == 0)).then_some(next)
    }

    /// False if this `Enter` ends no row.
    pub(super) fn end_row(&mut self) -> bool {
        let Some(next) = self.next_row() else { return false };
        self.typist.ended_rows |= 1 << (next - 1);
        (self.cursor, self.typist.row) = (next * self.size().side(), Some(next));
        true
    }

    pub(super) fn shift(&mut self, shift: Shift) {
        let givens = self.attempt.givens().clone();
        let side = self.size().side();
        let ended = (self.cursor / side..side).find(|row| self.typist.ended_rows >> row & 1 == 1);
        let end = ended.map_or(side * side, |row| (row + 1) * side);
        self.change_givens(givens.shifted(shift, self.cursor..end));
        self.typist.pause();
        if let (Shift::Push, lost @ 1..) = (shift, givens.cells()[end - 1]) {
            self.say(t!("editor-pushed-off", digit = givens.symbol(lost), cell = self.size().cell_name(end - 1)));
        }
    }

    pub(super) fn next_typo(&mut self) {
        let Some(verdict) = self.judge.wait().cloned() else { return self.say(t!("editor-not-judged")) };
        let leads = leads(&verdict);
        let next = if let Some(Aid::Typo(shown)) = self.aid { (shown + 1) % leads.len().max(1) } else { 0 };
        let (cell, sentence) = match leads.get(next) {
            Some(TypoLead::Suspect(suspect)) => (suspect.cell, t!("editor-lead", advice = verdict.advice(suspect))),
            Some(TypoLead::Repeat { cell, sentence }) => (*cell, sentence.clone()),
            None if verdict.inquiry == Inquiry::UnderWay => return self.say(t!("editor-not-judged")),
            None => return self.say(t!("editor-no-suspect")),
        };
        self.move_to(cell);
        self.aid = Some(Aid::Typo(next));
        self.say(sentence);
    }

    /// Makes the change that `t` has just proposed, or else the likeliest.
    pub(super) fn repair(&mut self) {
        let index = if let Some(Aid::Typo(shown)) = self.aid { shown } else { 0 };
        let Some(&Suspect { cell, fix, .. }) = self.judge.wait().and_then(|verdict| verdict.suspects.get(index)) else {
            return self.say(t!("editor-no-repair"));
        };
        self.change_givens(fix.applied(self.attempt.givens(), cell));
        self.move_to(cell);
        self.say(t!("editor-repaired"));
    }
}
