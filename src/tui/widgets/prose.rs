//! Text of several styles, wrapped. In our own messages, keys and marks stand between backticks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::marks::Mark;
use super::text::glyphs;
use super::{Page, wrap};
use crate::tui::theme::Theme;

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
