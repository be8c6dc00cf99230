//! Rows of styled text, one of which may be chosen.

use std::borrow::Cow;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Hits, Page, fit, scroll_to, width};
use crate::tui::theme::Theme;

/// Pieces of text, one after another.
pub type Row = Vec<(String, Style)>;

pub fn width_of(row: &Row) -> i32 {
    row.iter().map(|(text, _)| width(text)).sum()
}

/// The rows that are in view when `focus` must be.
pub fn window(focus: usize, length: usize, area: Rect) -> Range<usize> {
    let room = usize::from(area.height);
    let first = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    first..length.min(first + room)
}

/// Faint text would be lost on the bar of a chosen row.
pub fn make_legible_when_chosen(row: &mut Row, theme: Theme) {
    for (_, style) in row {
        if *style == theme.faint() {
            *style = theme.dim();
        }
    }
}

pub fn draw_row(page: &mut Page, area: Rect, y: i32, row: &Row, chosen: bool) -> Rect {
    let highlight = page.theme.chosen();
    let dim = page.theme.dim();
    let mut row = Cow::Borrowed(row);
    if chosen {
        make_legible_when_chosen(row.to_mut(), page.theme);
    }
    let mut canvas = page.canvas(area);
    let mut x = 0;
    for (text, style) in row.iter().filter(|(text, _)| !text.is_empty()) {
        if x < canvas.width() {
            x = canvas.put(x, y, &fit(text, canvas.width() - x), *style);
        } else if !text.trim().is_empty() {
            canvas.put(x - 1, y, "…", dim);
            break;
        }
    }
    if chosen {
        canvas.paint(0, y, canvas.width(), 1, highlight);
    }
    canvas.on_screen(0, y, canvas.width(), 1)
}

/// Scrolls to `focus`.
pub fn draw(page: &mut Page, area: Rect, rows: &[Row], focus: usize, chosen: Option<usize>) -> Hits<usize> {
    let top = scroll_to(focus as i32, rows.len() as i32, area.height.into());
    let shown = window(focus, rows.len(), area);
    shown.map(|index| (draw_row(page, area, index as i32 - top, &rows[index], chosen == Some(index)), index)).collect()
}
