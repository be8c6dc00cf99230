//! What the app asks of a screen, and what a screen may ask in return.

use std::time::{Duration, Instant};

use super::EditorOpening;
use crate::problem_kit::Setup;
use crate::tui::export_order::Order;
use crate::tui::input::Input;
use crate::tui::keys::Table;
use crate::tui::widgets::Page;
use crate::tui::widgets::marks::Mark;
use crate::words::Refusal;

pub trait Screen {
    fn keys(&self) -> &'static [Table];

    /// Those that the help explains.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// A text field has the keys, so letters and `?` are text.
    fn is_typing(&self) -> bool {
        false
    }

    fn input(&mut self, input: Input) -> Reply;

    /// Lets `elapsed` pass, working until `deadline` at most. Returns how soon to come back; `None` when only input
    /// can change anything.
    fn tick(&mut self, _elapsed: Duration, _deadline: Instant) -> Option<Duration> {
        None
    }

    fn draw(&mut self, page: &mut Page);

    /// Stops whatever is playing, since the help is about to cover it.
    fn pause(&mut self) {}

    /// The built-in run that it plays.
    fn setup(&self) -> Option<&Setup> {
        None
    }

    /// See [`Reply::Rerun`].
    fn rerun(&mut self, _setup: Setup) {}

    /// What is still wrong when the app ends, and makes it end in an error.
    fn failure(&self) -> Option<Refusal> {
        None
    }
}

/// What a screen asks of the app.
pub enum Reply {
    Stay,
    Back,
    /// Opens a screen on top of this one.
    Open(Box<dyn Screen>),
    /// Opens a screen in place of this one.
    Replace(Box<dyn Screen>),
    /// Opens the sudoku editor on top of this screen.
    Edit(EditorOpening),
    /// Closes the player, and edits the sudoku that it was solving.
    EditThisPuzzle,
    PasteInEditor(String),
    /// Back to the player, which starts again on this.
    Rerun(Setup),
    Copy(String),
    Export(Order),
}

impl Reply {
    /// For a screen on an input that is known to be good.
    pub fn open(screen: Result<impl Screen + 'static, Refusal>) -> Self {
        screen.map_or(Self::Stay, |screen| Self::Open(Box::new(screen)))
    }

    /// For a screen on an input that is known to be good.
    pub fn replace(screen: Result<impl Screen + 'static, Refusal>) -> Self {
        screen.map_or(Self::Stay, |screen| Self::Replace(Box::new(screen)))
    }
}

/// How a dialog took an input.
pub enum DialogReply<T> {
    Nothing,
    Cancel,
    Chose(T),
}

impl<T> DialogReply<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> DialogReply<U> {
        match self {
            Self::Nothing => DialogReply::Nothing,
            Self::Cancel => DialogReply::Cancel,
            Self::Chose(answer) => DialogReply::Chose(change(answer)),
        }
    }
}
