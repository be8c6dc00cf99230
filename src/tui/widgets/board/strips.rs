//! The parts of a board that take a row or two: a strip of items, and a meter.

use ratatui::layout::Rect;

use super::{Overlay, marks};
use crate::problems::{Board, Cell, Meter, Part, Role, Strip};
use crate::tui::widgets::{Hits, Page, fit, scroll_to, width};

pub fn rows(strip: &Strip) -> i32 {
    1 + i32::from(strip.cells.iter().any(|cell| !cell.note.is_empty()))
}

/// The columns before the first item, the same for all parts so that they line up.
pub fn title_width(board: &Board) -> i32 {
    let title = |part: &Part| match part {
        Part::Strip(Strip { title, .. }) | Part::Meter(Meter { title, .. }) => width(title),
        _ => 0,
    };
    board.iter().map(title).max().unwrap_or(0).min(10) + 2
}

fn text(cell: &Cell) -> String {
    let (left, right) = if matches!(cell.role, Role::Placed | Role::Answer) { ("[", "]") } else { marks(cell) };
    let text = if cell.text.trim().is_empty() { cell.text.replace(' ', "␣") } else { fit(&cell.text, 21) };
    format!("{left}{text}{right}")
}

pub fn draw(page: &mut Page, area: Rect, strip: &Strip, titles: i32, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    page.canvas(area).put(1, 0, &fit(&strip.title, titles - 2), theme.dim());
    let indent = (titles as u16).min(area.width);
    let mut canvas = page.canvas(Rect { x: area.x + indent, width: area.width - indent, ..area });
    let note = |cell: &Cell| overlay.heat(cell, theme).map_or_else(|| cell.note.clone(), |(count, _)| count);
    let widths: Vec<_> = strip.cells.iter().map(|cell| width(&text(cell)).max(width(&note(cell)) + 1)).collect();
    let (length, room) = (widths.iter().sum::<i32>(), canvas.width());
    let focus = widths.iter().take(strip.focus).sum::<i32>() + widths.get(strip.focus).map_or(0, |width| width / 2);
    let left = scroll_to(focus, length, room);
    canvas = canvas.scrolled(left, 0);
    let (mut x, mut hits) = (0, Hits::new());
    for (cell, &wide) in strip.cells.iter().zip(&widths) {
        let at = canvas.on_screen(x, 0, wide, 1);
        if !at.is_empty() {
            let heat = overlay.heat(cell, theme).map(|(_, style)| style);
            let stands_out = matches!(cell.role, Role::Current | Role::Answer);
            let style = if stands_out { theme.filled(cell.role) } else { theme.role(cell.role) };
            canvas.paint(x, 0, wide, 1, if cell.shaded { theme.tint(2) } else { Default::default() });
            canvas.put_within(x, wide, 0, &text(cell), heat.unwrap_or(style));
            if rows(strip) > 1 {
                let is_index = cell.note.bytes().all(|byte| byte.is_ascii_digit());
                canvas.put_within(x, wide + 1, 1, &note(cell), if is_index { theme.faint() } else { theme.dim() });
            }
            if overlay.has_breakpoint(cell) {
                canvas.put(x, 0, "●", theme.role(Role::Rejected));
            }
            if overlay.is_chosen(cell) {
                canvas.paint(x, 0, wide, 1, theme.filled(Role::Plain));
            }
            hits.extend(cell.spot.map(|spot| (at, spot)));
        }
        x += wide;
    }
    if strip.cells.is_empty() {
        canvas.put(1, 0, "·", theme.faint());
    }
    for (edge, hides) in [(0, left > 0), (room - 1, left + room < length)] {
        if hides {
            let edge = Rect { x: area.x + indent + edge.max(0) as u16, width: 1, height: area.height.min(1), ..area };
            page.canvas(edge).wipe(theme.page());
            page.canvas(edge).put(0, 0, "…", theme.dim());
        }
    }
    hits
}

/// `sum ██████▒▒░░ 5 + 3 > 7`
pub fn draw_meter(page: &mut Page, area: Rect, meter: &Meter, titles: i32) {
    let theme = page.theme;
    let mut canvas = page.canvas(area);
    canvas.put(1, 0, &fit(&meter.title, titles - 2), theme.dim());
    let (value, extra, target) = (meter.value, meter.extra, meter.target);
    let role = match value.cmp(&target) {
        std::cmp::Ordering::Less => Role::Placed,
        std::cmp::Ordering::Equal => Role::Answer,
        std::cmp::Ordering::Greater => Role::Rejected,
    };
    let figures = if extra == 0 { format!("{value} / {target}") } else { format!("{value} + {extra} / {target}") };
    let length = (canvas.width() - titles - 2 * width(&target.to_string()) - 11).clamp(0, 30);
    let cells = |amount: i128| (amount.clamp(0, target.max(0)) * i128::from(length) / target.max(1)) as i32;
    for x in 0..length {
        let (glyph, style) = match x {
            _ if x < cells(value) => ("█", theme.role(role)),
            _ if x < cells(value + extra) => ("▒", theme.role(Role::Rejected)),
            _ => ("░", theme.faint()),
        };
        canvas.put(titles + x, 0, glyph, style.not_underlined());
    }
    canvas.put(titles + length + 1, 0, &figures, theme.text());
}
