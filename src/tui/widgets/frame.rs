//! What goes around the content: a panel's border, a dialog, the footer.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Hits, Page, fit, width, wrap};
use crate::run::Role;
use crate::tui::keys;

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
        x = canvas.put(x, 0, &text, style.not_dim());
    }
    (inside, hits)
}

/// Writes on the bottom border of the panel whose room is `inside`.
pub fn footnote(page: &mut Page, inside: Rect, text: &str) {
    let style = page.theme.dim().not_dim();
    let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
    canvas.put_before(canvas.width(), 0, &format!(" {} ", fit(text, canvas.width() - 2)), style);
}

/// What an empty panel says.
pub fn placeholder(page: &mut Page, inside: Rect, text: &str) {
    paragraph(page, inside.inner(ratatui::layout::Margin::new(1, 0)), 0, text, page.theme.faint());
}

/// Shows on the right border which of `length` rows are in view, unless all are.
pub fn scroll_bar(page: &mut Page, inside: Rect, in_view: Range<usize>, length: usize) {
    let rows = usize::from(inside.height);
    let style = page.theme.faint().not_dim();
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
    let wide = (columns + 4).min(screen.width.into()) as u16;
    let high = (rows + 2).min(screen.height.into()) as u16;
    // A sliver of what is underneath would only look like a second border.
    let wide = if screen.width - wide < 6 { screen.width } else { wide };
    let area = Rect::new((screen.width - wide) / 2, (screen.height - high) / 2, wide, high);
    let style = page.theme.page().patch(page.theme.tint(0));
    page.canvas(area).wipe(style);
    panel(page, area, title, true).inner(ratatui::layout::Margin::new(1, 0))
}

/// Wraps text into the area from row `y`, and returns the row after it.
pub fn paragraph(page: &mut Page, area: Rect, y: i32, text: &str, style: Style) -> i32 {
    let mut canvas = page.canvas(area);
    let lines = wrap(text, canvas.width());
    for (y, line) in (y..).zip(&lines) {
        canvas.put(0, y, line, style);
    }
    y + lines.len() as i32
}

/// One row of text. A longer one grows upwards over the panels, so that the layout holds still. Returns the
/// rows that it took.
pub fn sentence(page: &mut Page, row: Rect, text: &str, style: Style) -> Rect {
    let room = i32::from(row.width) - 2;
    let mut lines = wrap(&fit(text, room * 4), room);
    lines.truncate(usize::from(row.y).clamp(1, 4));
    let height = lines.len() as u16;
    let paper = page.theme.page();
    let rows = Rect { y: row.bottom().saturating_sub(height), height, ..row };
    let mut canvas = page.canvas(rows);
    canvas.wipe(paper);
    for (y, line) in (0..).zip(&lines) {
        canvas.put(1, y, line, style);
    }
    rows
}

/// Names the keys of these bindings in the last row, as many as fit, and always those for going back, help and quitting.
pub fn footer(page: &mut Page, bindings: &[&str]) {
    draw_hints(page, bindings, &["escape", "help", "quit"]);
}

/// For a screen that has none to go back to.
pub fn outermost_footer(page: &mut Page, bindings: &[&str]) {
    draw_hints(page, bindings, &["help", "quit"]);
}

fn draw_hints(page: &mut Page, bindings: &[&str], always: &[&str]) {
    let theme = page.theme;
    let screen = page.buffer.area;
    let bindings: Vec<&str> = bindings.iter().copied().filter(|id| !always.contains(id)).collect();
    page.hints = bindings.iter().map(|&id| id.to_owned()).collect();

    let columns_of = |(key, word): &(String, String)| width(key) + width(word) + 3;
    let last_hints: Vec<_> = always.iter().map(|id| keys::hint(id)).collect();
    let mut room = i32::from(screen.width) + 1 - last_hints.iter().map(columns_of).sum::<i32>();
    let mut hints = Vec::new();
    for hint in bindings.into_iter().map(keys::hint) {
        room -= columns_of(&hint);
        if room < 0 {
            break;
        }
        hints.push(hint);
    }
    hints.extend(last_hints);

    let mut canvas = page.canvas(Rect { y: screen.bottom().saturating_sub(1), height: 1, ..screen });
    let mut x = 1;
    for (key, word) in hints {
        x = canvas.put(x, 0, &key, theme.accent());
        x = canvas.put(x + 1, 0, &word, theme.dim()) + 2;
    }
}
