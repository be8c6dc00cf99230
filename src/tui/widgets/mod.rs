//! Drawing only. A widget is handed what to show, changes nothing, and returns where its clickable parts went.
//!
//! `board`, `stack`, `tree`, `code`, `variables`, `plot` and `narration` show a run. `border` and `footer` go around
//! them. `canvas`, `text`, `prose`, `list` and `marks` are what they draw with.

pub mod board;
pub mod border;
mod canvas;
pub mod code;
mod footer;
pub mod list;
pub mod marks;
pub mod narration;
pub mod plot;
pub mod prose;
pub mod stack;
mod text;
pub mod tree;
pub mod variables;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use canvas::Canvas;
pub use footer::{draw_footer, draw_outermost_footer};
pub use text::{fit, padded, width, wrap};

use super::theme::Theme;

/// The picture being drawn.
pub struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// For the replays that some panels need.
    pub deadline: Instant,
    /// Cleared by a panel whose replay ran out of time.
    pub complete: bool,
    /// The keys that the screen offered for its footer, by their bindings. The help leads with them.
    pub hints: Vec<String>,
}

impl Page<'_> {
    /// Makes a whole picture: the theme's paper, what `draw` puts on it, and then ASCII if the theme asks for that.
    /// False if a replay ran out of time.
    pub fn render(buffer: &mut Buffer, theme: Theme, deadline: Instant, draw: impl FnOnce(&mut Page)) -> bool {
        buffer.set_style(buffer.area, theme.page());
        let mut page = Page { buffer, theme, deadline, complete: true, hints: Vec::new() };
        draw(&mut page);
        if theme.ascii {
            super::ascii::simplify(page.buffer);
        }
        page.complete
    }

    pub fn canvas(&mut self, area: Rect) -> Canvas<'_> {
        Canvas::new(self.buffer, area)
    }
}

/// Where things were drawn, for the mouse.
pub type Hits<T> = Vec<(Rect, T)>;

/// The thing drawn last at a position.
pub fn hit<T: Clone>(hits: &Hits<T>, at: Position) -> Option<T> {
    hits.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, thing)| thing.clone())
}

/// Where a window of `room` onto `length` begins, so that `focus` is near its middle.
pub fn scroll_to(focus: i32, length: i32, room: i32) -> i32 {
    (focus - room / 2).min(length - room).max(0)
}
