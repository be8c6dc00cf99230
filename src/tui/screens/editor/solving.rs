//! Solving by hand: the player's digits and marks, checking them, and hints.

use super::{Aid, Editor, EditorMode};
use crate::problem_kit::Variant;
use crate::sudoku::Grid;
use crate::sudoku::attempt::Hint;
use crate::sudoku::grader::Conclusion;
use crate::sudoku::verdict::Finding;
use crate::tui::screens::Reply;
use crate::words::t;

impl Editor {
    /// 0 empties the cell.
    pub(super) fn write_own(&mut self, digit: u8) {
        let mut attempt = self.attempt.clone();
        let cell = self.cursor;
        match self.mode {
            _ if attempt.is_given(cell) => return self.say(t!("editor-locked")),
            EditorMode::Marking if digit > 0 && attempt.position().cells()[cell] > 0 => {
                return self.say(t!("editor-marks-need-room"));
            }
            EditorMode::Marking if digit > 0 => attempt.toggle_mark(cell, digit),
            _ => attempt.write(cell, digit),
        }
        self.change(attempt);
    }

    /// Without exactly one there is no right or wrong, and the user is told so.
    fn only_solution(&mut self) -> Option<Grid> {
        let excuse = match self.judge.wait().map(|verdict| &verdict.finding) {
            Some(Finding::One(solution)) => return Some(solution.clone()),
            None => t!("editor-not-judged"),
            Some(_) => t!("editor-not-proper"),
        };
        self.say(excuse);
        None
    }

    /// Again, it goes to the next wrong digit.
    pub(super) fn check(&mut self) {
        let Some(solution) = self.only_solution() else { return };
        let wrong = self.attempt.mistakes(&solution);
        let is_again = matches!(self.aid, Some(Aid::Check(_)));
        let next = wrong.iter().find(|&&cell| is_again && cell > self.cursor).or(wrong.first());
        self.cursor = next.copied().unwrap_or(self.cursor);
        self.aid = Some(Aid::Check(wrong));
    }

    /// First where to look, then why, then the move.
    pub(super) fn hint(&mut self) -> Reply {
        match self.aid.take() {
            Some(Aid::Hint { hint, is_explained: false }) => {
                self.cursor = match &hint {
                    Hint::Deduction(deduction) => match &deduction.conclusion {
                        &Conclusion::Place { cell, .. } => cell,
                        Conclusion::Remove(removals) => removals.first().map_or(self.cursor, |&(cell, _)| cell),
                    },
                    &(Hint::Mistake(cell) | Hint::Guess(cell)) => cell,
                };
                self.aid = Some(Aid::Hint { hint, is_explained: true });
            }
            Some(Aid::Hint { hint: Hint::Guess(_), .. }) => return self.watch_guess(),
            Some(Aid::Hint { hint: Hint::Mistake(cell), .. }) => {
                self.make(
                    &Conclusion::Place { cell, digit: 0 },
                    t!("move-rub-out", cell = self.size().cell_name(cell)),
                );
            }
            Some(Aid::Hint { hint: Hint::Deduction(deduction), .. }) => {
                self.make(&deduction.conclusion, self.attempt.move_in_words(&deduction.conclusion));
            }
            _ => self.find_hint(),
        }
        Reply::Stay
    }

    fn find_hint(&mut self) {
        let Some(solution) = self.only_solution() else { return };
        if self.mode == EditorMode::Typing {
            self.enter(EditorMode::Solving);
        }
        self.aid = self.attempt.hint(&solution).map(|hint| Aid::Hint { hint, is_explained: false });
    }

    fn make(&mut self, conclusion: &Conclusion, sentence: String) {
        let mut attempt = self.attempt.clone();
        attempt.make(conclusion);
        self.change(attempt);
        self.aid = Some(Aid::Made(sentence));
    }

    /// Backtracking from the player's position, by the strategy that starts at the hint's cell.
    pub(super) fn watch_guess(&mut self) -> Reply {
        let variant = Variant { strategy: Some("fewest-candidates"), ..Variant::default() };
        self.watch(self.attempt.position().clone(), variant, None)
    }
}
