//! What every panel can do.

use ratatui::layout::{Position, Rect};

use crate::debugger::Breakpoint;
use crate::run::Goal;
use crate::tui::keys::Action;
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::{Hits, Page, hit};

const ROWS_A_PAGE: isize = 10;

pub trait PanelBody {
    fn title(&self, session: &Session) -> String;

    /// Draws the panel's content. `area` is the room inside its border.
    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, is_zoomed: bool);

    /// Moves the selection, for [`Action::Choose`], [`Action::Across`] or [`Action::Page`].
    fn move_selection(&mut self, action: Action, session: &mut Session);

    fn click(&mut self, at: Position) -> Click;

    /// The keys that act on the selection. `None` if nothing is selected.
    fn hints_for_selection(&self) -> Option<&'static [&'static str]>;

    fn clear_selection(&mut self);

    /// The step that Enter goes to from the selection, if there is one.
    fn goal(&mut self, session: &mut Session) -> Option<Goal>;

    /// The breakpoint to set on the selection, or without one on this panel's part of the current step.
    fn breakpoint(&self, session: &Session) -> Option<Breakpoint> {
        Some(Breakpoint::Depth(session.run().position().depth()))
    }

    fn run_has_moved(&mut self) {
        self.clear_selection();
    }
}

/// What a click in a panel came to.
#[derive(PartialEq, Eq)]
pub enum Click {
    Missed,
    Chose,
    /// The click was on what is already selected.
    Again,
}

/// What the user has picked out in a panel, and where each thing that they could pick was in the last picture.
pub struct Selection<T> {
    pub chosen: Option<T>,
    pub hits: Hits<T>,
}

impl<T> Default for Selection<T> {
    fn default() -> Self {
        Self { chosen: None, hits: Hits::new() }
    }
}

impl<T: Clone + PartialEq> Selection<T> {
    pub fn click(&mut self, at: Position) -> Click {
        let before = std::mem::replace(&mut self.chosen, hit(&self.hits, at));
        match &self.chosen {
            None => Click::Missed,
            chosen if *chosen == before => Click::Again,
            Some(_) => Click::Chose,
        }
    }
}

/// How far an action moves the selection in a list.
pub fn distance(action: Action) -> isize {
    match action {
        Action::Choose(direction) | Action::Across(direction) => direction.sign(),
        Action::Page(direction) => direction.sign() * ROWS_A_PAGE,
        _ => 0,
    }
}
