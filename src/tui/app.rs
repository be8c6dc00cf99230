//! Which screen is showing, the way from one to another, and the keys that work on all of them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::KeyModifiers;
use ratatui::buffer::Buffer;

use super::exports::Exports;
use super::input::Input;
use super::keys::{self, Action};
use super::screens::{
    Editor, EditorOpening, Help, Menu, OwnCode, Player, QueensByHand, Race, Reply, Screen, SearchOptions,
};
use super::theme::Theme;
use super::widgets::{Page, width};
use crate::debugger::{FRAME, Playback};
use crate::problem_kit::Setup;
use crate::sudoku::drafts::Drafts;
use crate::traced::Submission;
use crate::watching::Subject;
use crate::words::{Refusal, t};

pub enum Opening {
    Menu,
    Player(Setup, Playback),
    Editor(EditorOpening),
    OwnCode(Submission, Playback),
    /// The lesson, or an exercise.
    Study(Box<dyn Screen>),
}

/// What only the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Quit,
    Suspend,
    Copy(String),
}

/// The screens lie one on another: the menu, a lesson or an exercise, the editor if it is open, the player, the race, the help.
pub struct App {
    theme: Theme,
    drafts: Result<PathBuf, Refusal>,
    menu: Menu,
    study: Option<Box<dyn Screen>>,
    /// Kept when it is closed, so that its grid and its undo history are there on return.
    editor: Option<Editor>,
    editor_is_open: bool,
    player: Option<Player>,
    race: Option<Race>,
    queens: Option<QueensByHand>,
    own_code: Option<OwnCode>,
    help: Option<Help>,
    exports: Exports,
    /// The user has quit, and the app only waits for its exports.
    quitting: bool,
}

impl App {
    /// `drafts` is the folder that the editor keeps its drafts in.
    pub fn new(opening: Opening, theme: Theme, drafts: Result<PathBuf, Refusal>) -> Result<Self, Refusal> {
        let menu = Menu::new();
        let mut app = Self {
            theme,
            drafts,
            menu,
            study: None,
            editor: None,
            editor_is_open: false,
            player: None,
            race: None,
            queens: None,
            own_code: None,
            help: None,
            exports: Exports::default(),
            quitting: false,
        };
        match opening {
            Opening::Menu => {}
            Opening::Player(setup, playback) => {
                app.menu.choose(setup.spec.name);
                app.player = Some(Player::new(setup, playback)?);
            }
            Opening::OwnCode(submission, playback) => app.own_code = Some(OwnCode::open(submission, playback)),
            Opening::Study(screen) => app.study = Some(screen),
            Opening::Editor(opening) => {
                app.menu.choose(crate::problems::SUDOKU.name);
                app.open_editor(opening);
            }
        }
        Ok(app)
    }

    fn open_editor(&mut self, opening: EditorOpening) {
        self.editor.get_or_insert_with(|| Editor::new(self.drafts.clone().map(Drafts::new))).take_up(opening);
        (self.editor_is_open, self.player) = (true, None);
    }

    #[cfg(test)]
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// The top screen, not counting the help.
    fn screen(&mut self) -> &mut dyn Screen {
        if let Some(own_code) = &mut self.own_code {
            return own_code;
        }
        if let Some(queens) = &mut self.queens {
            return queens;
        }
        match (&mut self.race, &mut self.player, &mut self.editor) {
            (Some(race), ..) => race,
            (_, Some(player), _) => player,
            (.., Some(editor)) if self.editor_is_open => editor,
            _ if let Some(study) = &mut self.study => &mut **study,
            _ => &mut self.menu,
        }
    }

    pub fn input(&mut self, input: Input) -> Option<TerminalRequest> {
        let input = if self.help.is_none() && self.screen().is_typing() { input } else { input.in_ascii() };
        if let Input::Key(key) = input {
            let is_text = self.help.is_none() && self.screen().is_typing() && key.modifiers != KeyModifiers::CONTROL;
            match keys::action(&[keys::EVERYWHERE], key).filter(|_| !is_text) {
                Some(Action::Quit) => {
                    self.quitting = true;
                    return (key.modifiers == KeyModifiers::CONTROL || self.is_over()).then_some(TerminalRequest::Quit);
                }
                Some(Action::Suspend) => return Some(TerminalRequest::Suspend),
                Some(Action::Help) if self.help.is_none() => {
                    self.help = Some(Help::new(self.screen().keys(), self.screen().marks()));
                    return None;
                }
                _ => {}
            }
            // Any other key means that the user has seen how an export went, and is staying.
            self.exports.dismiss();
            if std::mem::take(&mut self.quitting) {
                return None;
            }
        }
        if let Some(help) = &mut self.help {
            if !help.stays_open(&input) {
                self.help = None;
            }
            return None;
        }
        match self.screen().input(input) {
            Reply::Stay => {}
            Reply::Back if self.queens.take().is_some() => {}
            Reply::PlaceQueens(queens) => self.queens = Some(*queens),
            Reply::Rerun(setup) => {
                self.queens = None;
                if let Some(player) = &mut self.player {
                    player.restart(Subject::Problem(setup)).unwrap_or_else(|refusal| player.say(refusal.0));
                }
            }
            Reply::Back if self.race.take().is_some() || self.own_code.take().is_some() => {}
            Reply::Back if self.player.is_some() && !self.editor_is_open => self.player = None,
            Reply::Back | Reply::EditThisPuzzle if self.player.is_some() => {
                let opening = self.player.as_ref().and_then(Player::setup).map(|setup| {
                    let puzzle = setup.puzzle().filter(|_| !self.editor_is_open).cloned().map(EditorOpening::of);
                    EditorOpening { search: SearchOptions::of(setup), ..puzzle.unwrap_or_default() }
                });
                self.open_editor(opening.unwrap_or_default());
            }
            Reply::Back if !self.editor_is_open => self.study = None,
            Reply::Back | Reply::EditThisPuzzle => self.editor_is_open = false,
            Reply::Study(screen) => self.study = Some(screen),
            Reply::Watch(player) => self.player = Some(*player),
            Reply::Race(race) => self.race = Some(*race),
            Reply::OpenOwnCode => self.own_code = Some(OwnCode::ask_for_file()),
            Reply::Edit(opening) => self.open_editor(opening),
            Reply::PasteInEditor(text) => {
                self.open_editor(EditorOpening::default());
                self.screen().input(Input::Paste(text));
            }
            Reply::Export(order) => self.exports.start(order, self.theme),
            Reply::Copy(text) => return Some(TerminalRequest::Copy(text)),
        }
        None
    }

    /// See [`Screen::tick`].
    pub fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        self.exports.poll();
        let exporting = self.exports.are_under_way().then_some(FRAME);
        self.screen().tick(elapsed, deadline).into_iter().chain(exporting).min()
    }

    pub fn is_over(&self) -> bool {
        self.quitting && !self.exports.are_under_way()
    }

    /// For when the terminal has been given back. The error is of something that was asked for and not done.
    pub fn close(self) -> Result<(), Refusal> {
        let draft = self.editor.and_then(|editor| editor.close().err());
        let failures = [self.exports.close().err(), self.own_code.and_then(OwnCode::into_failure), draft];
        let failures: Vec<String> = failures.into_iter().flatten().map(|failure| failure.0).collect();
        if failures.is_empty() { Ok(()) } else { Err(Refusal(failures.join("\n"))) }
    }

    /// False if part of the picture could not be worked out by the deadline, and it should be drawn again.
    pub fn draw(&mut self, buffer: &mut Buffer, deadline: Instant) -> bool {
        let area = buffer.area;
        let theme = self.theme;
        Page::render(buffer, theme, deadline, |page| {
            if area.width < 30 || area.height < 8 {
                let text = t!("too-small");
                let middle = (i32::from(area.width) - width(&text)).max(0) / 2;
                page.canvas(area).put(middle, i32::from(area.height) / 2, &text, theme.text());
            } else {
                self.screen().draw(page);
                if let Some(help) = &mut self.help {
                    help.draw(page);
                }
                self.exports.draw(page, self.quitting);
            }
        })
    }
}
