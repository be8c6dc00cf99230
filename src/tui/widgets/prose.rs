//! Text of several styles, wrapped. In our own messages, keys and marks stand between backticks.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::list::{self, Row};
use super::marks::Mark;
use super::text::glyphs;
use super::{Page, fit, wrap};
use crate::tui::theme::Theme;

/// A sentence that needs more rows than this is cut short.
const MOST_SENTENCE_ROWS: usize = 4;

/// A mark has the colour that it has in the panels, and anything else that of a key.
fn style_of_quoted(piece: &str, theme: Theme) -> Style {
    let others = [Mark::RUNNING, Mark::ROOT, Mark::NO_CANDIDATE, Mark::CULPRIT, Mark::BREAKPOINT, Mark::FAULTY];
    let mut marks = Mark::LEGEND.into_iter().chain(others);
    match marks.find(|mark| piece.chars().next() == mark.sample.chars().next()) {
        Some(mark) => theme.role(mark.role).not_underlined().bold(),
        None => theme.accent().bold(),
    }
}

pub fn marked_up(text: &str, plain: Style, theme: Theme) -> Row {
    let mut row = Row::new();
    for (index, piece) in text.split('`').enumerate() {
        let is_quoted = index % 2 == 1;
        row.push((piece.into(), if is_quoted { style_of_quoted(piece, theme) } else { plain }));
    }
    row
}

pub fn wrapped(row: &Row, room: i32) -> Vec<Row> {
    // Wrapping drops only spaces, so the other characters can take their styles back in order.
    let mut styles = Vec::new();
    let mut whole = String::new();
    for (text, style) in row {
        let drawn: String = glyphs(text).into_iter().map(|(glyph, _)| glyph).collect();
        let visible = drawn.chars().filter(|&character| character != ' ').count();
        styles.extend(std::iter::repeat_n(*style, visible));
        whole += text;
    }
    let mut styles = styles.into_iter();
    wrap(&whole, room).iter().map(|line| restyled(line, &mut styles)).collect()
}

/// Each character but a space takes the next style. A space goes with the piece before it.
fn restyled(line: &str, styles: &mut impl Iterator<Item = Style>) -> Row {
    let mut pieces = Row::new();
    for character in line.chars() {
        let style = if character == ' ' { None } else { styles.next() };
        match pieces.last_mut() {
            Some((text, last)) if style.is_none_or(|style| style == *last) => text.push(character),
            _ => pieces.push((character.into(), style.unwrap_or_default())),
        }
    }
    pieces
}

/// From row `y` of the area. Returns the row after them.
pub fn draw(page: &mut Page, area: Rect, y: i32, rows: &[Row]) -> i32 {
    for (y, row) in (y..).zip(rows) {
        list::draw_row(page, area, y, row, false);
    }
    y + rows.len() as i32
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

/// What an empty panel says.
pub fn placeholder(page: &mut Page, inside: Rect, text: &str) {
    paragraph(page, inside.inner(Margin::new(1, 0)), 0, text, page.theme.faint());
}

/// One row of text. A longer one grows upwards over the panels, so that the layout holds still. Returns the
/// rows that it took.
pub fn sentence(page: &mut Page, row: Rect, text: &str, style: Style) -> Rect {
    let room = i32::from(row.width) - 2;
    let mut lines = wrap(&fit(text, room * MOST_SENTENCE_ROWS as i32), room);
    lines.truncate(usize::from(row.y).clamp(1, MOST_SENTENCE_ROWS));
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
