//! The screens: their state, and what each action does to it.
//!
//! `screen` is what each of them can do. `menu` opens the rest: `player`, `editor`, `tour`, `practice`, `race`,
//! `own_code` and `queens_by_hand`. The other files are parts that several share, such as `prompt` and `help`.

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
mod screen;
mod side_panel;
mod status;
mod text_field;
mod tour;

pub use editor::{Editor, EditorOpening, PuzzleOrigin, SearchOptions};
pub use help::Help;
pub use menu::Menu;
pub use own_code::OwnCode;
pub use player::{Panel, Player};
pub use practice::{HuntScreen, QuizScreen};
pub use queens_by_hand::QueensByHand;
pub use race::Race;
pub use tour::TourScreen;

pub use screen::{Reply, Screen};

use crate::debugger::FRAME;
use chooser::moved;
use screen::DialogReply;
