//! The sudoku editor: type or paste a puzzle, see its verdict, and watch it solved.

mod dialogs;
mod draw;
mod history;

use std::time::{Duration, Instant};

use super::{FRAME, Player, Reply, Screen};
use crate::debugger::Playback;
use crate::job::{self, Job};
use crate::lesson::{Setup, Variant};
use crate::sudoku::drafts::Drafts;
use crate::sudoku::formats::{self, Entry};
use crate::sudoku::verdict::{self, Finding, Verdict};
use crate::sudoku::{Grid, Size};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Direction, Table};
use crate::tui::widgets::{Hits, Page, hit};
use crate::words::{Refusal, t};
use dialogs::Dialog;
use history::History;

/// A verdict that takes longer than this says what it knows so far.
const PATIENCE: Duration = Duration::from_secs(20);

/// A text of more bytes than this is read off the drawing thread.
const QUICK_READ: u64 = 1 << 16;

/// What the editor is opened on.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// With none, the grid stays: at first that is the last draft. With several, the user chooses.
    pub entries: Vec<Entry>,
    /// They are in no file, so the one taken is kept as a draft.
    pub pasted: bool,
    /// How `Enter` will search, and for how many answers if not just the first.
    pub variant: Variant,
    pub limit: Option<Option<u64>>,
}

impl Sheet {
    pub fn of(grid: Grid) -> Self {
        Self { entries: vec![Entry { line: 1, title: None, grid: Ok(grid) }], ..Self::default() }
    }
}

pub struct Editor {
    grid: Grid,
    cursor: usize,
    /// The last key wrote the last cell, where the cursor has nowhere to move on to.
    at_end: bool,
    history: History,
    variant: Variant,
    limit: Option<Option<u64>>,

    drafts: Result<Drafts, Refusal>,
    /// The grid has changed since the draft was last written.
    unkept: bool,
    /// The puzzles on offer are stored somewhere already, so the one taken is no draft until it is changed.
    offer_is_stored: bool,
    stored: Option<Grid>,
    draft_trouble: Option<Refusal>,

    /// Always about `grid`, or `None`.
    verdict: Option<Verdict>,
    judging: Option<Job<Verdict>>,
    /// Puzzles that are being generated, or read from a large text.
    fetching: Option<Job<Result<Vec<Entry>, Refusal>>>,
    revealed: bool,
    notice: Option<String>,
    dialog: Option<Dialog>,
    /// The file last opened or saved, as it was typed.
    file: String,
    hits: Hits<usize>,
}

impl Editor {
    pub fn new(drafts: Result<Drafts, Refusal>) -> Self {
        let draft = drafts.as_ref().map_or(Ok(None), Drafts::latest);
        Self {
            notice: draft.as_ref().err().map(ToString::to_string),
            grid: draft.ok().flatten().unwrap_or(Grid::empty(Size::NINE)),
            cursor: 0,
            at_end: false,
            history: History::default(),
            variant: Variant::default(),
            limit: None,
            draft_trouble: drafts.as_ref().err().cloned(),
            drafts,
            unkept: false,
            offer_is_stored: false,
            stored: None,
            verdict: None,
            judging: None,
            fetching: None,
            revealed: false,
            dialog: None,
            file: String::new(),
            hits: Hits::new(),
        }
    }

    pub fn take_up(&mut self, sheet: Sheet) {
        (self.variant, self.limit, self.offer_is_stored) = (sheet.variant, sheet.limit, !sheet.pasted);
        if let Err(refusal) = self.offer(sheet.entries) {
            self.notice = Some(refusal.0);
        }
    }

    /// Makes `grid` the one on screen, and forgets all that was known about the old one.
    fn show(&mut self, grid: Grid, cursor: usize) {
        if grid != self.grid {
            self.stored.take_if(|stored| *stored != grid);
            (self.grid, self.unkept) = (grid, true);
            (self.verdict, self.judging, self.fetching, self.revealed) = (None, None, None, false);
        }
        (self.cursor, self.at_end) = (cursor, false);
    }

    /// Every change goes through here, and so can be undone.
    fn change(&mut self, grid: Grid, cursor: usize) {
        if grid != self.grid {
            self.history.note(&self.grid, self.cursor);
        }
        self.show(grid, cursor);
    }

    /// A whole other grid. What was typed so far is put on disk first, where it stays as an earlier draft.
    fn replace(&mut self, grid: Grid) {
        self.keep_draft();
        self.file.clear();
        self.stored = std::mem::take(&mut self.offer_is_stored).then(|| grid.clone());
        self.change(grid, 0);
        // Also when it is the grid that was showing, which may not have been a draft until now.
        self.unkept = true;
    }

    /// A short text is read at once, so that the keys behind it find its puzzle there.
    fn read(
        &mut self,
        bytes: u64,
        read: impl FnOnce(&dyn Fn() -> bool) -> Result<Vec<Entry>, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        if bytes <= QUICK_READ {
            return self.offer(read(&|| false)?);
        }
        self.fetching = Some(Job::start(|stop, _| read(stop)));
        Ok(())
    }

    fn write(&mut self, cell: usize, digit: u8, cursor: usize) {
        let mut grid = self.grid.clone();
        grid.set(cell, digit);
        self.change(grid, cursor);
    }

    /// The grid, unless it is a stored puzzle that has not been changed.
    pub fn draft(&self) -> Option<&Grid> {
        Some(&self.grid).filter(|&grid| self.stored.as_ref() != Some(grid))
    }

    fn keep_draft(&mut self) {
        let is_due = std::mem::take(&mut self.unkept) && self.draft().is_some();
        if let (true, Ok(drafts)) = (is_due, &mut self.drafts) {
            self.draft_trouble = drafts.keep(&self.grid).err();
        }
    }

    fn act(&mut self, action: Action, typed: Option<u32>) -> Reply {
        let (side, last) = (self.grid.size().side(), self.grid.size().cells() - 1);
        let (cursor, was_at_end) = (self.cursor, self.at_end);
        self.at_end &= !matches!(action, Action::Across(_) | Action::Choose(_) | Action::Extreme(_) | Action::NextTypo);
        match action {
            Action::Escape if self.fetching.take().is_some() => {}
            Action::Escape => return Reply::Back,
            Action::Write | Action::Skip => match typed.unwrap_or(0) as usize {
                digit if digit > side => self.notice = Some(t!("editor-no-such-digit", side = side)),
                // One key too many must not quietly replace the last cell.
                _ if was_at_end => self.notice = Some(t!("editor-full")),
                digit => {
                    self.write(cursor, digit as u8, last.min(cursor + 1));
                    self.at_end = cursor == last;
                }
            },
            Action::RubOut(direction) => {
                let cell = if direction == Direction::Back && !was_at_end { cursor.saturating_sub(1) } else { cursor };
                self.write(cell, 0, cell);
            }
            Action::Across(direction) => self.cursor = cursor.saturating_add_signed(direction.sign()).min(last),
            Action::Choose(direction) => {
                self.cursor = cursor
                    .checked_add_signed(direction.sign() * side as isize)
                    .filter(|&cell| cell <= last)
                    .unwrap_or(cursor);
            }
            Action::Extreme(direction) => self.cursor = if direction == Direction::Back { 0 } else { last },
            Action::History(direction) => match self.history.travel(direction, &self.grid, cursor) {
                Some((grid, cursor)) => self.show(grid, cursor),
                None => {
                    self.notice =
                        Some(if direction == Direction::Back { t!("editor-no-undo") } else { t!("editor-no-redo") })
                }
            },
            Action::Confirm => return self.watch(),
            Action::Reveal => {
                self.revealed ^= true;
                if self.verdict.as_ref().is_some_and(|verdict| verdict.solution().is_none()) {
                    (self.revealed, self.notice) = (false, Some(t!("editor-no-answer")));
                }
            }
            Action::NextTypo => self.next_typo(),
            Action::Clear => {
                self.replace(Grid::empty(self.grid.size()));
                self.notice = Some(t!("editor-cleared"));
            }
            Action::Copy => {
                self.notice = Some(t!("copied", text = self.grid.to_string()));
                return Reply::Copy(self.grid.to_string());
            }
            _ => self.open_dialog(action),
        }
        Reply::Stay
    }

    fn watch(&mut self) -> Reply {
        let setup = Setup::of_puzzle(&crate::problems::SUDOKU, self.grid.clone()).with(self.variant.clone());
        match Player::new(Setup { limit: self.limit.unwrap_or(setup.limit), ..setup }, Playback::default()) {
            Ok(player) => return Reply::Watch(Box::new(player)),
            Err(refusal) => self.notice = Some(t!("editor-cannot-watch", cause = refusal.0)),
        }
        Reply::Stay
    }

    fn next_typo(&mut self) {
        let suspects = match &self.verdict {
            Some(Verdict { finding: Finding::Unsolvable { suspects, .. }, .. }) => &suspects[..],
            _ => &[],
        };
        let next =
            suspects.iter().position(|suspect| suspect.cell == self.cursor).map_or(0, |at| (at + 1) % suspects.len());
        self.notice = Some(match suspects.get(next).zip(self.verdict.as_ref()) {
            Some((suspect, verdict)) => {
                self.cursor = suspect.cell;
                verdict.advice(suspect)
            }
            None => t!("editor-no-suspect"),
        });
    }
}

impl Screen for Editor {
    fn keys(&self) -> &'static [Table] {
        &[keys::EDITOR]
    }

    fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::File(..)))
    }

    fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Resize | Input::Drag(_)) {
            return Reply::Stay;
        }
        self.notice = None;
        self.offer_is_stored &= self.dialog.is_some();
        let mut reply = Reply::Stay;
        match input {
            _ if self.dialog.is_some() => self.dialog_input(&input),
            Input::Key(key) => {
                let typed = key.code.as_char().and_then(|typed| typed.to_digit(17));
                if let Some(action) = keys::action(&[keys::EDITOR, keys::EVERYWHERE], key) {
                    reply = self.act(action, typed);
                }
            }
            Input::Paste(text) => {
                let pasted = self.read(text.len() as u64, move |stop| formats::read_paste(&text, stop));
                self.notice = pasted.err().map(|refusal| t!("editor-bad-paste", cause = refusal.0));
            }
            Input::Click(at) => (self.cursor, self.at_end) = (hit(&self.hits, at).unwrap_or(self.cursor), false),
            _ => {}
        }
        if !matches!(reply, Reply::Stay) {
            self.keep_draft();
        }
        reply
    }

    /// Keys that arrive together are all handled before this, so a burst costs one draft and one verdict.
    fn tick(&mut self, _elapsed: Duration, _deadline: Instant) -> Option<Duration> {
        if let Some(fetched) = job::poll(&mut self.fetching) {
            self.notice = fetched.and_then(|entries| self.offer(entries)).err().map(|refusal| refusal.0);
        }
        self.keep_draft();
        if self.verdict.is_none() && self.judging.is_none() {
            let (grid, started) = (self.grid.clone(), Instant::now());
            self.judging = Some(Job::start(move |stop, early| {
                verdict::judge(&grid, &|| stop() || started.elapsed() > PATIENCE, early)
            }));
        }
        self.verdict = job::poll(&mut self.judging).or(self.verdict.take());
        (self.judging.is_some() || self.fetching.is_some()).then_some(FRAME)
    }

    fn draw(&mut self, page: &mut Page) {
        self.draw_all(page);
    }
}

/// Covers a quit or a signal that comes right behind the last digit.
impl Drop for Editor {
    fn drop(&mut self) {
        self.keep_draft();
    }
}
