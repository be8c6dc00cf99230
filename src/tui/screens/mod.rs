//! The screens: their state, and what each action does to it.

mod chooser;
mod editor;
mod help;
mod menu;
mod own_code;
mod player;
mod practice;
mod prompt;
mod queens_by_hand;
mod race;
mod side_panel;
mod status;
mod tour;

use std::time::Duration;
use std::time::Instant;

pub use editor::{Editor, EditorOpening, PuzzleOrigin, SearchOptions};
pub use help::Help;
pub use menu::Menu;
pub use own_code::OwnCode;
pub use player::{Panel, Player};
pub use practice::{HuntScreen, QuizScreen};
pub use queens_by_hand::QueensByHand;
pub use race::Race;
pub use tour::TourScreen;

use super::exports::Order;
use super::input::Input;
use super::keys::Table;
use super::widgets::Page;
use super::widgets::marks::Mark;
use crate::debugger::FRAME;
use crate::problem_kit::Setup;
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
}

/// What a screen asks of the app.
pub enum Reply {
    Stay,
    Back,
    Watch(Box<Player>),
    Race(Box<Race>),
    OpenOwnCode,
    /// Opens the lesson or an exercise, in place of any that is open.
    Study(Box<dyn Screen>),
    Edit(EditorOpening),
    /// Back to the editor that this run came from, or to a new one on its puzzle.
    EditThisPuzzle,
    PlaceQueens(Box<QueensByHand>),
    /// Back to the player, which starts again on this.
    Rerun(Setup),
    PasteInEditor(String),
    Copy(String),
    Export(Order),
}

impl Reply {
    /// For a screen on an input that is known to be good.
    fn study(screen: Result<impl Screen + 'static, Refusal>) -> Self {
        screen.map_or(Self::Stay, |screen| Self::Study(Box::new(screen)))
    }
}

/// How a dialog took an input.
enum Said<T> {
    Nothing,
    Cancel,
    Chose(T),
}

/// Moves an index within `0..length`. With none yet, the first move lands on `start`.
fn moved(index: Option<usize>, by: isize, start: usize, length: usize) -> Option<usize> {
    Some(index.map_or(start, |index| index.saturating_add_signed(by)).min(length.checked_sub(1)?))
}
