//! The editor as a screen: which part each key goes to.

use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;

use super::dialogs::{Answer, Dialog};
use super::draft::DraftKeeper;
use super::loader::{Loaded, Loader};
use super::opening::{EditorOpening, PuzzleOrigin, SearchOptions};
use super::puzzle_list::PuzzleList;
use super::sheet::{Mode, Sheet};
use super::solver::{Aid, Solver};
use super::typist::Typist;
use super::view::{self, View};
use crate::debugger::{FRAME, Playback};
use crate::problem_kit::{Setup, Variant};
use crate::problems::SUDOKU;
use crate::sudoku::attempt::{Attempt, Hint, sdk};
use crate::sudoku::drafts::{self, Drafts};
use crate::sudoku::generate::Generator;
use crate::sudoku::{Grid, Size, library, saving};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Direction, Table};
use crate::tui::screens::prompt::path_of;
use crate::tui::screens::{DialogReply, Player, Reply, Screen};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Hits, Page, hit};
use crate::words::{Refusal, refusal, t};

pub struct Editor {
    sheet: Sheet,
    typist: Typist,
    solver: Solver,
    loader: Loader,
    dialog: Option<Dialog>,
    search: SearchOptions,
    /// Shown in the last line until the next key.
    notice: Option<String>,
    /// The file last opened or saved, as it was typed.
    file: String,
    hits: Hits<usize>,
}

impl Editor {
    pub fn new(drafts: Result<Drafts, Refusal>) -> Self {
        let (latest, trouble) = drafts.as_ref().map(Drafts::latest).unwrap_or_default();
        let attempt = latest.unwrap_or_else(|| Grid::empty(Size::NINE).into());
        Self {
            sheet: Sheet::new(attempt, DraftKeeper::new(drafts)),
            typist: Typist::default(),
            solver: Solver::default(),
            loader: Loader::default(),
            dialog: None,
            search: SearchOptions::default(),
            notice: trouble.map(|trouble| trouble.0),
            file: String::new(),
            hits: Hits::new(),
        }
    }

    pub fn take_up(&mut self, opening: EditorOpening) {
        self.search = opening.search;
        if opening.origin == PuzzleOrigin::Library {
            self.dialog = Some(Dialog::Puzzles(PuzzleList::of_library()));
        } else if opening.is_for_typing && self.sheet.is_solved() {
            self.clear();
        } else if let Err(refusal) = self.take(Ok(Loaded::of(opening.puzzles, opening.origin))) {
            self.say(refusal.0);
        }
    }

    /// Tries once more to keep the draft. The refusal holds the grid, so that it is not lost.
    pub fn close(mut self) -> Result<(), Refusal> {
        self.sheet.draft.close()
    }

    #[cfg(test)]
    pub fn attempt(&self) -> &Attempt {
        self.sheet.attempt()
    }

    fn say(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    /// An error is a notice that says why nothing was done.
    fn handle(&mut self, input: Input) -> Result<Reply, Refusal> {
        if let Some(dialog) = self.dialog.take() {
            return Ok(self.dialog_input(dialog, &input));
        }
        match input {
            Input::Key(key) => return self.press(key),
            Input::Paste(text) => {
                if let Some(outcome) = self.loader.paste(text) {
                    self.take(outcome)?;
                }
            }
            Input::Click(at) => self.move_to(hit(&self.hits, at).unwrap_or(self.sheet.cursor)),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn press(&mut self, key: KeyEvent) -> Result<Reply, Refusal> {
        let size = self.sheet.size();
        let alphabet = self.sheet.attempt().givens().alphabet();
        let typed = if key.modifiers.is_empty() { key.code.as_char() } else { None };
        let digit = typed.and_then(|typed| alphabet.digit_of(typed));
        match (digit, keys::action(&[keys::EDITOR, keys::EVERYWHERE], key)) {
            (Some(digit), _) if usize::from(digit) <= size.side() => self.write(digit)?,
            (Some(_), _) | (_, Some(Action::Write)) => {
                return Err(refusal!("editor-no-such-digit", digits = alphabet.range(size)));
            }
            (None, Some(action)) => return self.act(action),
            (None, None) => {}
        }
        Ok(Reply::Stay)
    }

    fn write(&mut self, digit: u8) -> Result<(), Refusal> {
        if self.sheet.is_typing() {
            self.typist.type_given(&mut self.sheet, digit)
        } else {
            self.solver.write(&mut self.sheet, digit)
        }
    }

    /// The keys that may leave the screen.
    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let is_about_to_guess = matches!(self.solver.aid, Some(Aid::Hint { hint: Hint::Guess(_), .. }));
        let meets_a_typo = action == Action::Confirm && self.typist.has_just_ended_with_a_typo(&mut self.sheet);
        match action {
            Action::Confirm if meets_a_typo => self.notice = Some(self.typist.next_typo(&mut self.sheet)),
            Action::Confirm if self.sheet.is_typing() && self.typist.has_next_row(&self.sheet) => {
                self.notice = self.typist.end_row(&mut self.sheet);
            }
            Action::Confirm if is_about_to_guess => return self.watch_guess(),
            Action::Hint if self.solver.has_explained_a_guess() => return self.watch_guess(),
            Action::Confirm => return self.watch_givens(),
            Action::WatchOwn => return self.watch_position(self.search.variant.clone()),
            Action::Copy => {
                let line = self.sheet.attempt().givens().to_string();
                self.say(t!("copied", text = &line));
                return Ok(Reply::Copy(line));
            }
            Action::Escape if self.loader.is_busy() => self.loader.cancel(),
            Action::Escape if self.solver.put_away() => {}
            Action::Escape => return Ok(Reply::Back),
            _ if self.sheet.is_typing() => self.act_while_typing(action)?,
            _ => self.act_while_solving(action)?,
        }
        Ok(Reply::Stay)
    }

    fn act_while_typing(&mut self, action: Action) -> Result<(), Refusal> {
        let sheet = &mut self.sheet;
        match action {
            Action::RubOut(direction) => self.typist.rub_out(sheet, direction),
            Action::Shift(shift) => self.notice = self.typist.shift(sheet, shift),
            Action::NextTypo => self.notice = Some(self.typist.next_typo(sheet)),
            Action::Repair => self.notice = Some(self.typist.repair(sheet)),
            Action::Solve => self.enter(Mode::Solving),
            Action::Clear => {
                self.clear();
                self.say(t!("editor-cleared"));
            }
            _ => self.act_in_any_mode(action)?,
        }
        Ok(())
    }

    fn act_while_solving(&mut self, action: Action) -> Result<(), Refusal> {
        let sheet = &mut self.sheet;
        match action {
            Action::RubOut(_) => self.solver.write(sheet, 0)?,
            Action::Shift(_) | Action::Repair => return Err(refusal!("editor-locked")),
            Action::NextTypo => self.solver.check(sheet)?,
            Action::Solve => self.enter(Mode::Typing),
            Action::Clear => {
                self.solver.clear(sheet);
                self.say(t!("editor-work-cleared"));
            }
            _ => self.act_in_any_mode(action)?,
        }
        Ok(())
    }

    fn act_in_any_mode(&mut self, action: Action) -> Result<(), Refusal> {
        let sheet = &mut self.sheet;
        let size = sheet.size();
        match action {
            Action::Skip => self.write(0)?,
            Action::Across(direction) => self.move_across(direction),
            Action::Choose(direction) => self.move_up_or_down(direction),
            Action::Extreme(Direction::Back) => self.move_to(0),
            Action::Extreme(Direction::Forward) => self.move_to(size.cells() - 1),
            Action::History(direction) => self.undo_or_redo(direction)?,

            Action::Pencil if sheet.mode == Mode::Marking => self.enter(Mode::Solving),
            Action::Pencil => self.enter(Mode::Marking),
            Action::Candidates => sheet.shows_candidates = !sheet.shows_candidates,
            Action::Hint => self.solver.hint(sheet)?,
            Action::Guess => self.solver.begin_guess(sheet),
            Action::TakeBack => self.solver.backtrack(sheet)?,
            Action::RevealCell => self.notice = Some(self.solver.reveal_cell(sheet)?),
            Action::Reveal if sheet.judge.wait().is_some_and(|verdict| verdict.solution().is_none()) => {
                return Err(refusal!("editor-no-answer"));
            }
            Action::Reveal => sheet.shows_answer = !sheet.shows_answer,

            Action::NewPuzzle => self.dialog = Some(Dialog::difficulties(size)),
            Action::OtherSize => self.dialog = Some(Dialog::sizes(size)),
            Action::Save => self.dialog = Some(Dialog::save(self.name_to_save_as())),
            Action::Open => self.dialog = Some(Dialog::open()),
            _ => {}
        }
        Ok(())
    }

    fn move_to(&mut self, cell: usize) {
        self.sheet.cursor = cell;
        self.typist.move_to_row(cell / self.sheet.size().side());
    }

    fn move_across(&mut self, direction: Direction) {
        let size = self.sheet.size();
        let from = self.sheet.cursor;
        let to = from.saturating_add_signed(direction.sign()).min(size.cells() - 1);
        self.sheet.cursor = to;
        // An arrow past a row's last cell is like typing a blank there: `Enter` still ends that row.
        self.typist.move_to_row(from.min(to) / size.side());
    }

    fn move_up_or_down(&mut self, direction: Direction) {
        let size = self.sheet.size();
        let next = self.sheet.cursor.checked_add_signed(direction.sign() * size.side() as isize);
        self.move_to(next.filter(|&cell| cell < size.cells()).unwrap_or(self.sheet.cursor));
    }

    fn enter(&mut self, mode: Mode) {
        if mode == Mode::Typing {
            self.solver.aid = None;
        }
        self.solver.is_guessing = false;
        self.sheet.mode = mode;
        self.typist.pause();
    }

    fn undo_or_redo(&mut self, direction: Direction) -> Result<(), Refusal> {
        if !self.sheet.travel(direction) {
            return Err(match direction {
                Direction::Back => refusal!("editor-no-undo"),
                Direction::Forward => refusal!("editor-no-redo"),
            });
        }
        self.solver = Solver::default();
        self.move_to(self.sheet.cursor);
        Ok(())
    }

    fn watch_givens(&mut self) -> Result<Reply, Refusal> {
        let attempt = self.sheet.attempt();
        let has_digits = attempt.filled().next().is_some();
        let setup = Setup::of_puzzle(&SUDOKU, attempt.givens().clone());
        let mut player = self.player(setup, self.search.variant.clone())?;
        if has_digits {
            player.say(t!("editor-watch-offer"));
        }
        Ok(Reply::Open(player))
    }

    /// From the player's digits, by the strategy that starts with the hint's cell.
    fn watch_guess(&mut self) -> Result<Reply, Refusal> {
        self.watch_position(Variant { strategy: Some("only-candidates"), ..Variant::default() })
    }

    fn watch_position(&mut self, variant: Variant) -> Result<Reply, Refusal> {
        let attempt = self.sheet.attempt();
        let setup = Setup::of_position(&SUDOKU, attempt.position().clone(), attempt.givens().clone());
        Ok(Reply::Open(self.player(setup, variant)?))
    }

    fn player(&mut self, setup: Setup, variant: Variant) -> Result<Box<Player>, Refusal> {
        self.typist.pause();
        let setup = Setup { variant, limit: self.search.limit, ..setup };
        let player = Player::new(setup, Playback::default());
        player.map(Box::new).map_err(|cause| refusal!("editor-cannot-watch", cause = cause.0))
    }

    /// The dialog is put back unless it is done with.
    fn dialog_input(&mut self, mut dialog: Dialog, input: &Input) -> Reply {
        match dialog.input(input) {
            DialogReply::Nothing => self.dialog = Some(dialog),
            // The menu opened the editor only for this choice.
            DialogReply::Cancel if matches!(&dialog, Dialog::Puzzles(list) if list.origin == PuzzleOrigin::Library) => {
                return Reply::Back;
            }
            DialogReply::Cancel => {}
            DialogReply::Chose(answer) => {
                if let Err(refusal) = self.accept(answer) {
                    dialog.refuse(refusal);
                    self.dialog = Some(dialog);
                }
            }
        }
        Reply::Stay
    }

    fn accept(&mut self, answer: Answer) -> Result<(), Refusal> {
        match answer {
            Answer::Puzzle(attempt, origin) => self.replace(*attempt?, &origin),
            Answer::Size(size) => self.replace(Grid::empty(size).into(), &PuzzleOrigin::Unsaved),
            Answer::Difficulty(difficulty) => {
                let givens = self.sheet.attempt().givens();
                self.loader.generate(Generator::new(givens.size(), difficulty, None)?, givens.alphabet());
            }
            Answer::Empty => self.clear(),
            Answer::Save(name) => self.save(name)?,
            Answer::Open(name) => self.open(name)?,
        }
        Ok(())
    }

    fn clear(&mut self) {
        let empty = Grid::empty(self.sheet.size()).written_in(self.sheet.attempt().givens().alphabet());
        self.replace(empty.into(), &PuzzleOrigin::Unsaved);
    }

    fn name_to_save_as(&self) -> &str {
        if self.sheet.attempt().has_work() && !saving::keeps_progress(self.file.as_ref()) {
            "puzzle.sdk"
        } else if self.file.is_empty() {
            "puzzle.txt"
        } else {
            &self.file
        }
    }

    fn save(&mut self, name: String) -> Result<(), Refusal> {
        let path = path_of(&name);
        let attempt = self.sheet.attempt().clone();
        saving::save(&path, &attempt)?;
        if attempt.has_work() && !saving::keeps_progress(&path) {
            self.say(t!("editor-saved-givens", path = &name));
        } else {
            self.sheet.draft.note_saved(&attempt);
            self.say(t!("editor-saved", path = &name));
        }
        self.file = name;
        Ok(())
    }

    /// A file, or a built-in puzzle. With no name, a list of earlier drafts and built-in puzzles.
    fn open(&mut self, name: String) -> Result<(), Refusal> {
        let path = path_of(&name);
        if name.is_empty() {
            let mut drafts = self.sheet.draft.earlier();
            drafts.retain(|draft| !drafts::are_alike(draft, self.sheet.attempt()));
            self.dialog = Some(Dialog::Puzzles(PuzzleList::of_drafts_and_library(drafts)));
        } else if !path.exists()
            && let Some(grid) = library::find(&name)
        {
            self.replace(grid.into(), &PuzzleOrigin::Stored);
        } else if let Some(outcome) = self.loader.open(&path) {
            self.take(outcome)?;
            // Saving one puzzle must not be offered the name of a whole collection.
            if self.dialog.is_none() {
                self.file = name;
            }
        }
        Ok(())
    }

    /// Opens one puzzle at once, and lists several.
    fn take(&mut self, outcome: Result<Loaded, Refusal>) -> Result<(), Refusal> {
        let Loaded { puzzles, origin, text, keeps_mode } = outcome?;
        if puzzles.len() > 1 {
            self.dialog = Some(Dialog::Puzzles(PuzzleList::of_collection(puzzles, origin)));
        } else if let Some(only) = puzzles.into_iter().next() {
            let givens = only.grid?;
            let attempt = sdk::read(&text, givens.clone()).unwrap_or_else(|cause| {
                self.say(t!("editor-no-progress", cause = cause.0));
                givens.into()
            });
            let mode = self.sheet.mode;
            self.replace(attempt, &origin);
            if keeps_mode {
                self.sheet.mode = mode;
            }
        }
        Ok(())
    }

    fn replace(&mut self, attempt: Attempt, origin: &PuzzleOrigin) {
        self.sheet.replace(attempt.clone());
        // It was chosen to be solved, so a digit must not change its givens.
        if *origin == PuzzleOrigin::Library {
            self.sheet.mode = Mode::Solving;
        }
        if *origin == PuzzleOrigin::Unsaved {
            self.sheet.draft.note(&attempt);
        }
        self.typist = Typist::default();
        self.solver = Solver::default();
        self.file.clear();
    }
}

impl Screen for Editor {
    fn keys(&self) -> &'static [Table] {
        &[keys::EDITOR]
    }

    fn marks(&self) -> Vec<Mark> {
        view::marks()
    }

    fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Save(_) | Dialog::Open(_)))
    }

    fn input(&mut self, input: Input) -> Reply {
        if matches!(input, Input::Resize | Input::Drag(_)) {
            return Reply::Stay;
        }
        self.notice = None;
        let before = self.sheet.attempt().clone();
        let reply = self.handle(input).unwrap_or_else(|refusal| {
            self.say(refusal.0);
            Reply::Stay
        });
        if *self.sheet.attempt() != before {
            // A puzzle that arrived now would replace what the user has just done.
            self.loader.cancel();
        }
        if !matches!(reply, Reply::Stay) {
            self.sheet.draft.write();
        }
        reply
    }

    /// Keys that arrive together are all handled before this, so a burst costs one draft and one verdict.
    fn tick(&mut self, _elapsed: Duration, _deadline: Instant) -> Option<Duration> {
        if let Some(outcome) = self.loader.poll()
            && let Err(refusal) = self.take(outcome)
        {
            self.say(refusal.0);
        }
        self.sheet.draft.write();
        let is_rating = self.dialog.as_mut().is_some_and(Dialog::tick);
        let is_judging = self.sheet.judge.tick();
        (is_rating || is_judging || self.loader.is_busy()).then_some(FRAME)
    }

    fn draw(&mut self, page: &mut Page) {
        if !matches!(self.dialog, Some(Dialog::Puzzles(_))) {
            let view = View { sheet: &self.sheet, typist: &self.typist, solver: &self.solver };
            let waiting = self.loader.is_busy().then(|| t!("editor-working"));
            self.hits = view::draw(page, view, self.notice.clone().or(waiting));
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(page);
        }
    }
}
