//! The stack of screens, the way from one to another, and the keys that work on all of them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;

use super::exports::Exports;
use super::input::Input;
use super::keys::{self, Action};
use super::screens::{Editor, EditorOpening, Help, Menu, OwnCode, Player, Reply, Screen, SearchOptions};
use super::theme::Theme;
use super::widgets::{Page, width};
use crate::debugger::{FRAME, Playback};
use crate::problem_kit::Setup;
use crate::problems::SUDOKU;
use crate::sudoku::drafts::Drafts;
use crate::traced::Submission;
use crate::words::{Refusal, t};

pub enum Opening {
    Menu,
    Player(Setup, Playback),
    Editor(EditorOpening),
    OwnCode(Box<Submission>, Playback),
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

/// On a smaller screen, the app only asks for more room.
const LEAST_COLUMNS: u16 = 30;
const LEAST_ROWS: u16 = 8;

enum Layer {
    Screen(Box<dyn Screen>),
    /// Stands for the app's one editor.
    Editor,
}

pub struct App {
    theme: Theme,
    drafts: Result<PathBuf, Refusal>,
    /// It lies under all other screens.
    menu: Menu,
    /// The last is the one that shows.
    stack: Vec<Layer>,
    /// Kept when it is closed, so that its grid and its undo history are there on return.
    editor: Option<Editor>,
    /// Drawn over the screen that it is about.
    help: Option<Help>,
    exports: Exports,
    /// The user has quit, and the app only waits for its exports.
    quitting: bool,
}

impl App {
    /// `drafts` is the folder that the editor keeps its drafts in.
    pub fn new(opening: Opening, theme: Theme, drafts: Result<PathBuf, Refusal>) -> Result<Self, Refusal> {
        let mut app = Self {
            theme,
            drafts,
            menu: Menu::new(),
            stack: Vec::new(),
            editor: None,
            help: None,
            exports: Exports::default(),
            quitting: false,
        };
        match opening {
            Opening::Menu => {}
            Opening::Player(setup, playback) => {
                app.menu.choose(setup.spec.name);
                app.open(Box::new(Player::new(setup, playback)?));
            }
            Opening::OwnCode(submission, playback) => app.open(Box::new(OwnCode::open(*submission, playback))),
            Opening::Study(screen) => app.open(screen),
            Opening::Editor(opening) => {
                app.menu.choose(SUDOKU.name);
                app.open_editor(opening);
            }
        }
        Ok(app)
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.stack.push(Layer::Screen(screen));
    }

    fn editor_is_on_top(&self) -> bool {
        matches!(self.stack.last(), Some(Layer::Editor))
    }

    fn open_editor(&mut self, opening: EditorOpening) {
        self.editor.get_or_insert_with(|| Editor::new(self.drafts.clone().map(Drafts::new))).take_up(opening);
        if !self.editor_is_on_top() {
            self.stack.push(Layer::Editor);
        }
    }

    #[cfg(test)]
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// The top screen, not counting the help.
    fn screen(&mut self) -> &mut dyn Screen {
        match (self.stack.last_mut(), &mut self.editor) {
            (Some(Layer::Screen(screen)), _) => screen.as_mut(),
            (Some(Layer::Editor), Some(editor)) => editor,
            _ => &mut self.menu,
        }
    }

    /// Closes the top screen, and returns the built-in run that it played.
    fn close_screen(&mut self) -> Option<Setup> {
        let setup = self.screen().setup().cloned();
        self.stack.pop();
        setup
    }

    /// An editor that the run came from keeps its grid. Either way, it takes over how the run searched.
    fn edit_puzzle_of(&mut self, setup: &Setup) {
        let opening = match setup.puzzle() {
            Some(puzzle) if !self.editor_is_on_top() => EditorOpening::of(puzzle.clone()),
            _ => EditorOpening::default(),
        };
        self.open_editor(EditorOpening { search: SearchOptions::of(setup), ..opening });
    }

    pub fn input(&mut self, input: Input) -> Option<TerminalRequest> {
        let is_typing = self.help.is_none() && self.screen().is_typing();
        let input = if is_typing { input } else { input.in_ascii() };
        if let Input::Key(key) = input {
            let is_text = is_typing && key.modifiers != KeyModifiers::CONTROL;
            let action = if is_text { None } else { keys::action(&[keys::EVERYWHERE], key) };
            match action {
                Some(Action::Quit) => return self.quit(key),
                Some(Action::Suspend) => return Some(TerminalRequest::Suspend),
                Some(Action::Help) if self.help.is_none() => {
                    self.open_help();
                    return None;
                }
                _ => {}
            }
            // Any other key means that the user has seen how an export went, and is staying.
            self.exports.dismiss();
            if self.quitting {
                self.quitting = false;
                return None;
            }
        }
        if let Some(help) = &mut self.help {
            if !help.stays_open(&input) {
                self.help = None;
            }
            return None;
        }
        let reply = self.screen().input(input);
        self.carry_out(reply)
    }

    /// `Ctrl-C` does not wait for exports.
    fn quit(&mut self, key: KeyEvent) -> Option<TerminalRequest> {
        self.quitting = true;
        let is_urgent = key.modifiers == KeyModifiers::CONTROL;
        (is_urgent || self.is_over()).then_some(TerminalRequest::Quit)
    }

    fn open_help(&mut self) {
        let screen = self.screen();
        screen.pause();
        self.help = Some(Help::new(screen.keys(), screen.marks()));
    }

    fn carry_out(&mut self, reply: Reply) -> Option<TerminalRequest> {
        match reply {
            Reply::Stay => {}
            Reply::Back => {
                if let Some(setup) = self.close_screen()
                    && self.editor_is_on_top()
                {
                    self.edit_puzzle_of(&setup);
                }
            }
            Reply::Open(screen) => self.open(screen),
            Reply::Replace(screen) => {
                self.close_screen();
                self.open(screen);
            }
            Reply::Edit(opening) => self.open_editor(opening),
            Reply::EditThisPuzzle => {
                if let Some(setup) = self.close_screen() {
                    self.edit_puzzle_of(&setup);
                }
            }
            Reply::PasteInEditor(text) => {
                self.open_editor(EditorOpening::default());
                self.screen().input(Input::Paste(text));
            }
            Reply::Rerun(setup) => {
                self.close_screen();
                self.screen().rerun(setup);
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
    pub fn close(mut self) -> Result<(), Refusal> {
        let screen = self.screen().failure();
        let draft = self.editor.and_then(|editor| editor.close().err());
        let failures = [self.exports.close().err(), screen, draft];
        let failures: Vec<String> = failures.into_iter().flatten().map(|failure| failure.0).collect();
        if failures.is_empty() { Ok(()) } else { Err(Refusal(failures.join("\n"))) }
    }

    /// False if part of the picture could not be worked out by the deadline, and it should be drawn again.
    pub fn draw(&mut self, buffer: &mut Buffer, deadline: Instant) -> bool {
        let area = buffer.area;
        let theme = self.theme;
        Page::render(buffer, theme, deadline, |page| {
            if area.width < LEAST_COLUMNS || area.height < LEAST_ROWS {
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
