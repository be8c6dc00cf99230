//! The grid that is being worked on. Every change goes through here, and so is judged, kept and can be undone.

use super::draft::DraftKeeper;
use super::history::History;
use super::judge::Judge;
use crate::sudoku::Size;
use crate::sudoku::attempt::Attempt;
use crate::tui::keys::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The keys write the givens.
    Typing,
    /// The givens are locked, and the keys write the player's digits.
    Solving,
    /// The same, for pencil marks.
    Marking,
}

impl Mode {
    fn to_open(attempt: &Attempt) -> Self {
        if attempt.has_work() { Self::Solving } else { Self::Typing }
    }
}

struct Snapshot {
    attempt: Attempt,
    cursor: usize,
    /// Undoing a given goes back to typing, so that a locked given never changes.
    mode: Mode,
}

pub struct Sheet {
    attempt: Attempt,
    pub cursor: usize,
    pub mode: Mode,
    pub shows_answer: bool,
    pub shows_candidates: bool,
    /// The most pencil marks that a cell of this puzzle has held. The grid keeps room for them, and so holds still.
    pub most_marks: u32,
    /// The player writes marks of their own, and does not only get them from hints.
    pub has_used_pencil: bool,
    pub judge: Judge,
    pub draft: DraftKeeper,
    history: History<Snapshot>,
}

impl Sheet {
    pub fn new(attempt: Attempt, draft: DraftKeeper) -> Self {
        let most_marks = most_marks_in(&attempt);
        Self {
            cursor: 0,
            mode: Mode::to_open(&attempt),
            shows_answer: false,
            shows_candidates: false,
            most_marks,
            has_used_pencil: most_marks > 0,
            judge: Judge::new(attempt.givens()),
            draft,
            history: History::new(),
            attempt,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn size(&self) -> Size {
        self.attempt.givens().size()
    }

    pub fn is_typing(&self) -> bool {
        self.mode == Mode::Typing
    }

    /// The player has finished it themselves.
    pub fn is_solved(&self) -> bool {
        self.attempt.has_work() && self.attempt.is_solved()
    }

    /// The most pencil marks in any one cell.
    pub fn marks_now(&self) -> u32 {
        most_marks_in(&self.attempt)
    }

    /// Changes the attempt as one step of the undo history.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Attempt) -> T) -> T {
        let mut attempt = self.attempt.clone();
        let result = edit(&mut attempt);
        if attempt != self.attempt {
            self.history.note(self.snapshot());
            self.draft.note(&attempt);
            self.show(attempt);
        }
        result
    }

    /// For what only hints keep track of, which is no step to undo and no part of a draft.
    pub fn attempt_for_hints(&mut self) -> &mut Attempt {
        &mut self.attempt
    }

    /// A whole other puzzle. What was there is put on disk first, where it stays as an earlier draft.
    pub fn replace(&mut self, attempt: Attempt) {
        self.draft.write();
        if attempt != self.attempt {
            self.history.note(self.snapshot());
        }
        self.mode = Mode::to_open(&attempt);
        self.cursor = 0;
        self.show(attempt);
    }

    /// False if there is nothing to undo, or to redo.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let present = self.snapshot();
        let state = match direction {
            Direction::Back => self.history.undo(present),
            Direction::Forward => self.history.redo(present),
        };
        let Some(Snapshot { attempt, cursor, mode }) = state else { return false };
        self.draft.note(&attempt);
        self.show(attempt);
        self.cursor = cursor;
        self.mode = mode;
        true
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { attempt: self.attempt.clone(), cursor: self.cursor, mode: self.mode }
    }

    fn show(&mut self, attempt: Attempt) {
        let old = self.attempt.givens();
        let new = attempt.givens();
        let marks = most_marks_in(&attempt);
        if old != new || old.alphabet() != new.alphabet() {
            self.judge = Judge::new(new);
            self.shows_answer = false;
            self.most_marks = 0;
            self.has_used_pencil = marks > 0;
        }
        self.most_marks = self.most_marks.max(marks);
        self.has_used_pencil |= self.mode == Mode::Marking;
        self.attempt = attempt;
    }
}

fn most_marks_in(attempt: &Attempt) -> u32 {
    attempt.cells().map(|cell| attempt.marks(cell).count_ones()).max().unwrap_or(0)
}
