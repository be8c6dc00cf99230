//! The sudoku editor: type or paste a puzzle, see its verdict, solve it by hand with hints, or watch it solved.

mod actions;
mod board;
mod dialogs;
mod draft;
mod draw;
mod guide;
mod history;
mod judge;
mod opening;
mod panels;
mod puzzle_list;
mod solving;
mod typing;

use std::time::{Duration, Instant};

use super::{FRAME, Reply, Screen};
use crate::job::{self, Job};
use crate::run::Role;
use crate::sudoku::attempt::{Attempt, Hint};
use crate::sudoku::drafts::Drafts;
use crate::sudoku::{Grid, Size};
use crate::tui::input::Input;
use crate::tui::keys::{self, Direction, Table};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Hits, Page, hit};
use crate::words::{Refusal, t};
use dialogs::EditorDialog;
use draft::DraftKeeper;
use history::{History, Snapshot};
use judge::GivensJudge;
use opening::Opened;
pub use opening::{EditorOpening, PuzzleOrigin, SearchOptions};
use typing::Typist;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditorMode {
    /// The keys write the givens.
    Typing,
    /// The givens are locked, and the keys write the player's digits.
    Solving,
    /// The same, for pencil marks.
    Marking,
}

/// What the user has asked to be shown. It goes when the grid changes.
enum Aid {
    Hint {
        hint: Hint,
        is_explained: bool,
    },
    /// What the last hint did.
    Made(String),
    /// The cells with wrong digits.
    Check(Vec<usize>),
    /// An index into the places that `t` goes to.
    Typo(usize),
}

pub struct Editor {
    attempt: Attempt,
    cursor: usize,
    mode: EditorMode,
    typist: Typist,
    history: History,
    draft: DraftKeeper,
    judge: GivensJudge,
    search: SearchOptions,

    aid: Option<Aid>,
    shows_answer: bool,
    shows_candidates: bool,
    notice: Option<String>,
    dialog: Option<EditorDialog>,
    /// Puzzles that are being generated, or read from a large text.
    fetching: Option<Job<Result<Opened, Refusal>>>,
    /// The file last opened or saved, as it was typed.
    file: String,
    hits: Hits<usize>,
}

impl Editor {
    pub fn new(drafts: Result<Drafts, Refusal>) -> Self {
        let (latest, trouble) = drafts.as_ref().map(Drafts::latest).unwrap_or_default();
        let attempt = latest.unwrap_or_else(|| Grid::empty(Size::NINE).into());
        Self {
            cursor: 0,
            mode: if attempt.has_work() { EditorMode::Solving } else { EditorMode::Typing },
            typist: Typist::default(),
            history: History::default(),
            draft: DraftKeeper::new(drafts),
            judge: GivensJudge::new(attempt.givens()),
            search: SearchOptions::default(),
            attempt,
            aid: None,
            shows_answer: false,
            shows_candidates: false,
            notice: trouble.map(|trouble| trouble.0),
            dialog: None,
            fetching: None,
            file: String::new(),
            hits: Hits::new(),
        }
    }

    pub fn take_up(&mut self, opening: EditorOpening) {
        self.search = opening.search;
        self.offer_or_say(Ok(Opened::of(opening.puzzles, opening.origin)));
    }

    /// Tries once more to keep the draft. The refusal holds the grid, so that it is not lost.
    pub fn close(mut self) -> Result<(), Refusal> {
        self.draft.close()
    }

    #[cfg(test)]
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    fn size(&self) -> Size {
        self.attempt.givens().size()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { attempt: self.attempt.clone(), cursor: self.cursor, mode: self.mode }
    }

    /// Puts an attempt on screen, and forgets what was known about the old one.
    fn show(&mut self, attempt: Attempt) {
        let old = self.attempt.givens();
        let new = attempt.givens();
        if old != new || old.alphabet() != new.alphabet() {
            (self.judge, self.shows_answer) = (GivensJudge::new(new), false);
        }
        (self.attempt, self.aid, self.fetching) = (attempt, None, None);
    }

    /// Every edit goes through here, and so is kept and can be undone.
    fn change(&mut self, attempt: Attempt) {
        if attempt != self.attempt {
            self.history.note(self.snapshot());
            self.draft.note(&attempt);
            self.show(attempt);
        }
    }

    /// A whole other puzzle. What was there is put on disk first, where it stays as an earlier draft.
    fn replace(&mut self, attempt: Attempt, origin: &PuzzleOrigin) {
        self.draft.write();
        if attempt != self.attempt {
            self.history.note(self.snapshot());
        }
        if *origin == PuzzleOrigin::Unsaved {
            self.draft.note(&attempt);
        }
        self.mode = if attempt.has_work() { EditorMode::Solving } else { EditorMode::Typing };
        (self.cursor, self.typist, self.file) = (0, Typist::default(), String::new());
        self.show(attempt);
    }

    fn undo_or_redo(&mut self, direction: Direction) {
        let Some(Snapshot { attempt, cursor, mode }) = self.history.travel(direction, self.snapshot()) else {
            return self.say(if direction == Direction::Back { t!("editor-no-undo") } else { t!("editor-no-redo") });
        };
        self.draft.note(&attempt);
        self.show(attempt);
        self.mode = mode;
        self.move_to(cursor);
    }

    fn move_to(&mut self, cell: usize) {
        self.cursor = cell;
        self.typist.pause();
        self.aid.take_if(|aid| matches!(aid, Aid::Typo(_)));
    }

    fn say(&mut self, notice: String) {
        self.notice = Some(notice);
    }
}

impl Screen for Editor {
    fn keys(&self) -> &'static [Table] {
        &[keys::EDITOR]
    }

    fn marks(&self) -> Vec<Mark> {
        vec![
            Mark::new("5", Role::Placed, "mark-own-digit"),
            Mark::new("₁₅", Role::Placed, "mark-pencilled"),
            Mark::new("✗", Role::Rejected, "mark-wrong"),
            Mark::new("( )", Role::Culprit, "mark-suspect"),
            Mark::new("?", Role::Undecided, "mark-undecided"),
            Mark::NO_CANDIDATE,
        ]
    }

    fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(EditorDialog::File(..)))
    }

    fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Resize | Input::Drag(_)) {
            return Reply::Stay;
        }
        self.notice = None;
        let mut reply = Reply::Stay;
        match input {
            _ if self.dialog.is_some() => self.dialog_input(&input),
            Input::Key(key) => reply = self.press(key),
            Input::Paste(text) => self.paste(text),
            Input::Click(at) => self.move_to(hit(&self.hits, at).unwrap_or(self.cursor)),
            _ => {}
        }
        if !matches!(reply, Reply::Stay) {
            self.draft.write();
        }
        reply
    }

    /// Keys that arrive together are all handled before this, so a burst costs one draft and one verdict.
    fn tick(&mut self, _elapsed: Duration, _deadline: Instant) -> Option<Duration> {
        if let Some(fetched) = job::poll(&mut self.fetching) {
            self.offer_or_say(fetched);
        }
        self.draft.write();
        let is_rating = if let Some(EditorDialog::Puzzles(list)) = &mut self.dialog { list.tick() } else { false };
        (self.judge.tick() || is_rating || self.fetching.is_some()).then_some(FRAME)
    }

    fn draw(&mut self, page: &mut Page) {
        self.draw_all(page);
    }
}
