//! What goes around the content: a panel's border with what is written on it, and a dialog.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::list::Row;
use super::{Hits, Page, fit, width};
use crate::run::Role;

/// A dialog's border, and a column of air inside each side.
const DIALOG_BORDER_COLUMNS: i32 = 4;
const DIALOG_BORDER_ROWS: i32 = 2;
/// Less of the screen beside a dialog would only look like a second border.
const LEAST_COLUMNS_BESIDE_DIALOG: u16 = 6;

/// Draws a border with a title, and returns the room inside it.
pub fn panel(page: &mut Page, area: Rect, title: &str, focused: bool) -> Rect {
    tabs(page, area, &[title.into()], 0, focused).0
}

/// A panel that several share. Returns the room inside it, and where each title went.
pub fn tabs(page: &mut Page, area: Rect, titles: &[String], shown: usize, focused: bool) -> (Rect, Hits<usize>) {
    let theme = page.theme;
    let lines = if focused && !theme.has_colour() { BorderType::Thick } else { BorderType::Rounded };
    let block = Block::bordered().border_type(lines).border_style(if focused { theme.accent() } else { theme.faint() });
    let inside = block.inner(area);
    block.render(area.intersection(page.buffer.area), page.buffer);
    let mut canvas = page.canvas(Rect { x: inside.x, width: inside.width, ..area });
    let mut x = 0;
    let mut hits = Hits::new();
    for (index, title) in titles.iter().enumerate() {
        let (text, style) = match (index == shown, titles.len()) {
            (true, 1) if focused => (fit(&format!(" {title} "), canvas.width()), theme.accent().bold()),
            (true, 1) => (fit(&format!(" {title} "), canvas.width()), theme.strong()),
            (true, _) if focused => (format!(" {title} "), theme.filled(Role::Placed)),
            (true, _) => (format!(" {title} "), theme.strong().patch(theme.chosen())),
            _ => (format!(" {title} "), theme.dim()),
        };
        hits.push((canvas.on_screen(x, 0, width(&text), 1), index));
        x = canvas.put(x, 0, &text, on_border(style));
    }
    (inside, hits)
}

/// Without colour a border is dimmed, and what is written over it would stay so.
pub fn on_border(style: Style) -> Style {
    style.not_dim()
}

/// Writes on the bottom border of the panel whose room is `inside`.
pub fn footnote(page: &mut Page, inside: Rect, text: &str) {
    let style = on_border(page.theme.dim());
    let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
    canvas.put_before(canvas.width(), 0, &format!(" {} ", fit(text, canvas.width() - 2)), style);
}

/// A footnote in several styles. It brings its own spaces.
pub fn styled_footnote(page: &mut Page, inside: Rect, row: &Row) {
    let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
    let mut end = canvas.width();
    for (text, style) in row.iter().rev() {
        end = canvas.put_before(end, 0, text, on_border(*style));
    }
}

/// Shows on the right border which of `length` rows are in view, unless all are.
pub fn scroll_bar(page: &mut Page, inside: Rect, in_view: Range<usize>, length: usize) {
    let rows = usize::from(inside.height);
    let style = on_border(page.theme.faint());
    let mut canvas = page.canvas(Rect { x: inside.right(), width: 1, ..inside });
    if in_view.len() < length {
        for y in in_view.start * rows / length..(in_view.end * rows).div_ceil(length) {
            canvas.put(0, y as i32, "█", style);
        }
    }
}

/// Clears a panel in the middle of the screen, and returns the room inside it: the size asked for, if that fits.
pub fn dialog(page: &mut Page, title: &str, columns: i32, rows: i32) -> Rect {
    let screen = page.buffer.area;
    let wide = (columns + DIALOG_BORDER_COLUMNS).min(screen.width.into()) as u16;
    let high = (rows + DIALOG_BORDER_ROWS).min(screen.height.into()) as u16;
    let wide = if screen.width - wide < LEAST_COLUMNS_BESIDE_DIALOG { screen.width } else { wide };
    let area = Rect::new((screen.width - wide) / 2, (screen.height - high) / 2, wide, high);
    let style = page.theme.page().patch(page.theme.inset());
    page.canvas(area).wipe(style);
    panel(page, area, title, true).inner(Margin::new(1, 0))
}
