//! The first line of a screen, and the counters.

use ratatui::layout::Rect;

use crate::run::{Counted, Counter, Counts, Ending, Role};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, fit};
use crate::words::{brief, grouped, t};

/// A narrower screen leaves out the total of the steps.
const COLUMNS_FOR_TOTAL: u16 = 60;

/// A title at the left, cut short to leave room for what is at the right.
pub fn draw_header(page: &mut Page, title: &str, right: &Row) {
    let theme = page.theme;
    let screen = page.buffer.area;
    let mut canvas = page.canvas(Rect { height: 1, ..screen });
    canvas.paint(0, 0, canvas.width(), 1, theme.tint(1));
    let mut end = canvas.width() - 1;
    for (text, style) in right.iter().rev() {
        end = canvas.put_before(end, 0, text, *style);
    }
    let title = fit(title, end - 3);
    let (name, rest) = title.split_at(title.find(" · ").unwrap_or(title.len()));
    let x = canvas.put(1, 0, name, theme.strong());
    canvas.put(x, 0, rest, theme.dim());
}

/// `paused  step 27`, and the total if it is known and there is room.
pub fn state(page: &Page, moving: bool, ending: Option<Ending>, step: u64, total: Option<u64>) -> Row {
    let theme = page.theme;
    let (word, role) = match (moving, ending) {
        (true, _) => (t!("state-running"), Role::Placed),
        (_, Some(Ending::Returned)) => (t!("state-finished"), Role::Answer),
        (_, Some(_)) => (t!("state-finished"), Role::Rejected),
        _ => (t!("state-paused"), Role::Current),
    };
    let mut row = vec![
        (format!(" {word} "), theme.filled(role)),
        (format!("  {}", t!("state-step", step = step)), theme.strong()),
    ];
    if let Some(total) = total
        && ending.is_none()
        && page.buffer.area.width >= COLUMNS_FOR_TOTAL
    {
        row.push((format!(" / {}", grouped(total)), theme.dim()));
    }
    row
}

/// Exact if they fit in `room` columns.
pub fn counters(counts: Counts, counted: Counted, theme: Theme, room: i32) -> Row {
    let counters = counted.counters(counts);
    let row_with = |written: fn(u64) -> String| {
        let mut row = Row::new();
        for Counter { count, role, word } in &counters {
            row.push((format!("  {}", written(*count)), theme.role(*role).not_underlined()));
            row.push((format!(" {word}"), theme.dim()));
        }
        row
    };
    let exact = row_with(grouped);
    if list::width_of(&exact) <= room { exact } else { row_with(brief) }
}
