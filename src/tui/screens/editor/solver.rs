//! Solving by hand: the player's digits, marks and guesses, and the help that they ask for. An error is a notice that
//! says why nothing was done.

use super::sheet::{Mode, Sheet};
use crate::sudoku::Grid;
use crate::sudoku::attempt::{Attempt, Hint, candidates_in_words, conclusion_in_words};
use crate::sudoku::verdict::Finding;
use crate::words::{Refusal, refusal, t};

/// What the player has asked to be shown. It goes when the grid changes.
pub enum Aid {
    Hint {
        hint: Hint,
        is_explained: bool,
    },
    /// What the last hint did.
    Made(String),
    /// What the last backtrack did.
    Backtracked(String),
    /// The cells with wrong digits.
    Check(Vec<usize>),
}

#[derive(Default)]
pub struct Solver {
    pub aid: Option<Aid>,
    /// The next digit is a guess.
    pub is_guessing: bool,
}

impl Solver {
    /// 0 empties the cell.
    pub fn write(&mut self, sheet: &mut Sheet, digit: u8) -> Result<(), Refusal> {
        let cell = sheet.cursor;
        check_is_open(sheet.attempt(), cell)?;
        if digit > 0 && sheet.mode == Mode::Marking {
            if sheet.attempt().digit(cell) > 0 {
                return Err(refusal!("editor-marks-need-room"));
            }
            sheet.edit(|attempt| attempt.toggle_mark(cell, digit));
        } else if digit > 0 && self.is_guessing {
            sheet.edit(|attempt| attempt.guess(cell, digit));
            self.is_guessing = false;
        } else if digit == 0 && sheet.attempt().digit(cell) == 0 && sheet.attempt().marks(cell) == 0 {
            sheet.edit(|attempt| attempt.uncross(cell));
        } else {
            sheet.edit(|attempt| attempt.write(cell, digit));
        }
        self.aid = None;
        Ok(())
    }

    pub fn begin_guess(&mut self, sheet: &mut Sheet) {
        sheet.mode = Mode::Solving;
        self.is_guessing = true;
        if let Some(Aid::Hint { hint: Hint::Guess(cell), .. }) = self.aid.take() {
            sheet.cursor = cell;
        }
    }

    pub fn backtrack(&mut self, sheet: &mut Sheet) -> Result<(), Refusal> {
        let filled_before = sheet.attempt().filled().count();
        let guess = sheet.edit(Attempt::backtrack).ok_or_else(|| refusal!("editor-no-guess"))?;
        let attempt = sheet.attempt();
        let mut sentence = t!(
            "move-backtrack",
            digit = attempt.givens().symbol(guess.digit),
            cell = sheet.size().cell_name(guess.cell),
            count = filled_before.saturating_sub(attempt.filled().count() + 1)
        );
        if let Some(digits) = candidates_in_words(attempt, guess.cell) {
            sentence = t!("move-backtrack-leaves", backtrack = sentence, digits = digits);
        }
        sheet.cursor = guess.cell;
        sheet.mode = Mode::Solving;
        *self = Self { aid: Some(Aid::Backtracked(sentence)), is_guessing: false };
        Ok(())
    }

    /// Writes the right digit in the cursor's cell.
    pub fn reveal_cell(&mut self, sheet: &mut Sheet) -> Result<String, Refusal> {
        let cell = sheet.cursor;
        let digit = only_solution(sheet)?.cells()[cell];
        let attempt = sheet.attempt();
        let sentence =
            t!("editor-revealed", cell = sheet.size().cell_name(cell), digit = attempt.givens().symbol(digit));
        // A guess can only be taken back, so its right digit is just told.
        if check_is_open(attempt, cell).is_ok() {
            leave_typing(sheet);
            sheet.edit(|attempt| attempt.write(cell, digit));
            *self = Self::default();
        }
        Ok(sentence)
    }

    pub fn clear(&mut self, sheet: &mut Sheet) {
        sheet.edit(|attempt| *attempt = attempt.givens().clone().into());
        *self = Self::default();
    }

    /// Again, it goes to the next wrong digit.
    pub fn check(&mut self, sheet: &mut Sheet) -> Result<(), Refusal> {
        let solution = only_solution(sheet)?;
        let wrong = sheet.attempt().mistakes(&solution);
        let is_again = matches!(self.aid, Some(Aid::Check(_)));
        let further_on = wrong.iter().find(|&&cell| is_again && cell > sheet.cursor);
        if let Some(&cell) = further_on.or(wrong.first()) {
            sheet.cursor = cell;
        }
        self.aid = Some(Aid::Check(wrong));
        Ok(())
    }

    /// The hint on screen says where to guess, and has said all that it can.
    pub fn has_explained_a_guess(&self) -> bool {
        matches!(self.aid, Some(Aid::Hint { hint: Hint::Guess(_), is_explained: true }))
    }

    /// First where to look, then why, then the move.
    pub fn hint(&mut self, sheet: &mut Sheet) -> Result<(), Refusal> {
        self.is_guessing = false;
        match self.aid.take() {
            Some(Aid::Hint { hint, is_explained: false }) => {
                sheet.cursor = hint.cell().unwrap_or(sheet.cursor);
                self.aid = Some(Aid::Hint { hint, is_explained: true });
            }
            Some(Aid::Hint { hint, is_explained: true }) => self.follow(sheet, &hint)?,
            _ => {
                let solution = only_solution(sheet)?;
                leave_typing(sheet);
                let hint = Hint::find(sheet.attempt_for_hints(), &solution);
                // Lit beside the cursor, the cell to guess at would look like a second one.
                if let Some(Hint::Guess(cell)) = hint {
                    sheet.cursor = cell;
                }
                self.aid = hint.map(|hint| Aid::Hint { hint, is_explained: false });
            }
        }
        Ok(())
    }

    fn follow(&mut self, sheet: &mut Sheet, hint: &Hint) -> Result<(), Refusal> {
        let sentence = match *hint {
            Hint::Deduction(ref deduction) => {
                sheet.edit(|attempt| attempt.make(&deduction.conclusion));
                conclusion_in_words(&deduction.conclusion, sheet.attempt().givens())
            }
            Hint::Mistake(cell) => {
                sheet.edit(|attempt| attempt.write(cell, 0));
                t!("move-rub-out", cell = sheet.size().cell_name(cell))
            }
            Hint::CrossedOffTooSoon(cell) => {
                sheet.edit(|attempt| attempt.uncross(cell));
                t!("move-uncross", cell = sheet.size().cell_name(cell))
            }
            Hint::GuessFailed(_) => return self.backtrack(sheet),
            // Which digit to try is the player's choice.
            Hint::Guess(_) => return Ok(()),
        };
        self.aid = Some(Aid::Made(sentence));
        Ok(())
    }

    /// For `Esc`. False if there was nothing to put away.
    pub fn put_away(&mut self) -> bool {
        let had_something = self.is_guessing || matches!(self.aid, Some(Aid::Hint { .. } | Aid::Check(_)));
        *self = Self::default();
        had_something
    }
}

fn leave_typing(sheet: &mut Sheet) {
    if sheet.is_typing() {
        sheet.mode = Mode::Solving;
    }
}

fn check_is_open(attempt: &Attempt, cell: usize) -> Result<(), Refusal> {
    if attempt.is_given(cell) {
        Err(refusal!("editor-locked"))
    } else if attempt.is_guess(cell) {
        Err(refusal!("editor-is-guess"))
    } else {
        Ok(())
    }
}

/// Without exactly one there is no right or wrong.
fn only_solution(sheet: &mut Sheet) -> Result<Grid, Refusal> {
    match sheet.judge.wait().map(|verdict| &verdict.finding) {
        Some(Finding::One(solution)) => Ok(solution.clone()),
        Some(_) => Err(refusal!("editor-not-proper")),
        None => Err(refusal!("editor-not-judged")),
    }
}
