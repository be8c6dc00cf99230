//! What each key does, in each mode.

use crossterm::event::KeyEvent;

use super::{Aid, Editor, EditorMode, PuzzleOrigin};
use crate::debugger::Playback;
use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::Grid;
use crate::sudoku::attempt::Hint;
use crate::tui::keys::{self, Action, Direction};
use crate::tui::screens::{Player, Reply};
use crate::words::t;

impl Editor {
    pub(super) fn press(&mut self, key: KeyEvent) -> Reply {
        let alphabet = self.attempt.givens().alphabet();
        let typed = key.code.as_char().filter(|_| key.modifiers.is_empty()).and_then(|typed| alphabet.digit_of(typed));
        match (typed, keys::action(&[keys::EDITOR, keys::EVERYWHERE], key)) {
            (Some(digit), _) if usize::from(digit) <= self.size().side() => self.write(digit),
            (Some(_), _) | (_, Some(Action::Write)) => {
                self.say(t!("editor-no-such-digit", digits = alphabet.range(self.size())));
            }
            (_, Some(action)) => return self.act(action),
            _ => {}
        }
        Reply::Stay
    }

    fn write(&mut self, digit: u8) {
        if self.mode == EditorMode::Typing { self.type_given(digit) } else { self.write_own(digit) }
    }

    fn act(&mut self, action: Action) -> Reply {
        let side = self.size().side() as isize;
        let last = self.size().cells() - 1;
        let cursor = self.cursor;
        let is_typing = self.mode == EditorMode::Typing;
        match action {
            Action::Skip => self.write(0),
            Action::RubOut(direction) if is_typing => self.rub_out_given(direction),
            Action::RubOut(_) => self.write_own(0),
            Action::Shift(shift) if is_typing => self.shift(shift),
            Action::Repair if is_typing => self.repair(),
            Action::Shift(_) | Action::Repair => self.say(t!("editor-locked")),
            Action::History(direction) => self.undo_or_redo(direction),

            Action::Across(direction) => self.move_to(cursor.saturating_add_signed(direction.sign()).min(last)),
            Action::Choose(direction) => {
                let next = cursor.checked_add_signed(direction.sign() * side).filter(|&cell| cell <= last);
                self.move_to(next.unwrap_or(cursor));
            }
            Action::Extreme(direction) => self.move_to(if direction == Direction::Back { 0 } else { last }),

            Action::Solve => self.enter(if is_typing { EditorMode::Solving } else { EditorMode::Typing }),
            Action::Pencil if self.mode == EditorMode::Marking => self.mode = EditorMode::Solving,
            Action::Pencil => self.enter(EditorMode::Marking),
            Action::Candidates => self.shows_candidates ^= true,
            Action::Hint => return self.hint(),
            Action::NextTypo if is_typing => self.next_typo(),
            Action::NextTypo => self.check(),
            Action::Reveal => self.reveal(),

            Action::Confirm if is_typing && self.end_row() => {}
            Action::Confirm if matches!(self.aid, Some(Aid::Hint { hint: Hint::Guess(_), .. })) => {
                return self.watch_guess();
            }
            Action::Confirm => return self.watch_givens(),
            Action::WatchOwn => return self.watch(self.attempt.position().clone(), self.search.variant.clone(), None),

            Action::Clear if is_typing => {
                let empty = Grid::empty(self.size()).written_in(self.attempt.givens().alphabet());
                self.replace(empty.into(), &PuzzleOrigin::Unsaved);
                self.say(t!("editor-cleared"));
            }
            Action::Clear => {
                self.change(self.attempt.givens().clone().into());
                self.say(t!("editor-work-cleared"));
            }
            Action::Copy => {
                let line = self.attempt.givens().to_string();
                self.say(t!("copied", text = &line));
                return Reply::Copy(line);
            }
            Action::Escape if self.fetching.take().is_some() => {}
            Action::Escape if self.aid.take_if(|aid| matches!(aid, Aid::Hint { .. } | Aid::Check(_))).is_some() => {}
            Action::Escape => return Reply::Back,
            _ => self.open_dialog(action),
        }
        Reply::Stay
    }

    pub(super) fn enter(&mut self, mode: EditorMode) {
        if (mode == EditorMode::Typing) != (self.mode == EditorMode::Typing) {
            self.aid = None;
        }
        self.mode = mode;
        self.typist.pause();
    }

    fn reveal(&mut self) {
        self.shows_answer ^= true;
        if self.judge.wait().is_some_and(|verdict| verdict.solution().is_none()) {
            self.shows_answer = false;
            self.say(t!("editor-no-answer"));
        }
    }

    fn watch_givens(&mut self) -> Reply {
        let offer = self.attempt.filled().next().map(|_| t!("editor-watch-offer"));
        self.watch(self.attempt.givens().clone(), self.search.variant.clone(), offer)
    }

    pub(super) fn watch(&mut self, grid: Grid, variant: Variant, remark: Option<String>) -> Reply {
        self.typist.pause();
        let setup = Setup { variant, limit: self.search.limit, ..Setup::of_puzzle(&SUDOKU, grid) };
        match Player::new(setup, Playback::default()) {
            Ok(mut player) => {
                remark.into_iter().for_each(|remark| player.say(remark));
                return Reply::Watch(Box::new(player));
            }
            Err(refusal) => self.say(t!("editor-cannot-watch", cause = refusal.0)),
        }
        Reply::Stay
    }
}
