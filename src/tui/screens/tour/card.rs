//! The panel at the foot of the lesson: a few lines to read, and what to do next.

use ratatui::layout::{Margin, Rect};

use crate::run::Role;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{Page, border, prose};

/// The longest text takes this many rows at 80 columns. The room is the same at each stop, so that the panels hold still.
pub const TEXT_ROWS: usize = 4;
const WIDEST_TEXT: u16 = 110;
/// A lower screen keeps no rows in reserve.
const LEAST_SCREEN_ROWS: u16 = 20;

pub struct Card {
    text: Vec<Row>,
    task: Row,
    pub rows: u16,
}

impl Card {
    pub fn new(page: &Page, text: &str, task: &str) -> Self {
        let theme = page.theme;
        let screen = page.buffer.area;
        let room = i32::from(screen.width.saturating_sub(4).min(WIDEST_TEXT));
        let text = prose::wrapped(&prose::marked_up(text, theme.text(), theme), room);
        let reserved = match screen.width {
            _ if screen.height < LEAST_SCREEN_ROWS => 0,
            ..WIDEST_TEXT => TEXT_ROWS,
            _ => TEXT_ROWS - 1,
        };
        // The task, and the border.
        let rows = text.len().max(reserved) as u16 + 3;
        Self { text, task: prose::marked_up(task, theme.role(Role::Current), theme), rows }
    }

    /// Returns the room inside its border.
    pub fn draw(self, page: &mut Page, area: Rect, title: &str) -> Rect {
        let inside = border::panel(page, area, title, true);
        let padded = inside.inner(Margin::new(1, 0));
        prose::draw(page, padded, 0, &self.text);
        prose::draw(page, padded, i32::from(padded.height) - 1, &[self.task]);
        inside
    }
}
