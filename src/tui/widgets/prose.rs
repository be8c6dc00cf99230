//! Text of several styles, wrapped. In our own messages, keys and marks stand between backticks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::marks::Mark;
use super::text::glyphs;
use super::{Page, wrap};
use crate::tui::theme::Theme;

/// A mark has the colour that it has in the panels, and anything else that of a key.
pub fn marked_up(text: &str, plain: Style, theme: Theme) -> Row {
    let style = |piece: &str| {
        let is_it = |mark: &&Mark| piece.chars().next() == mark.sample.chars().next();
        let others = [Mark::RUNNING, Mark::ROOT, Mark::NO_CANDIDATE, Mark::CULPRIT, Mark::BREAKPOINT, Mark::FAULTY];
        Mark::LEGEND
            .iter()
            .chain(&others)
            .find(is_it)
            .map_or(theme.accent(), |mark| theme.role(mark.role).not_underlined())
            .bold()
    };
    let pieces = text.split('`').enumerate();
    pieces.map(|(index, piece)| (piece.into(), if index % 2 == 1 { style(piece) } else { plain })).collect()
}

pub fn wrapped(row: &Row, room: i32) -> Vec<Row> {
    // Wrapping drops only spaces, so the other characters can take their styles back in order.
    let styles_of = |(text, style): &(String, Style)| {
        vec![*style; glyphs(text).iter().flat_map(|(glyph, _)| glyph.chars()).filter(|&mark| mark != ' ').count()]
    };
    let mut styles = row.iter().flat_map(styles_of);
    let restyle = |line: String| {
        let mut pieces = Row::new();
        for mark in line.chars() {
            let style = if mark == ' ' { None } else { styles.next() };
            match pieces.last_mut().filter(|(_, last)| style.is_none_or(|style| style == *last)) {
                Some((text, _)) => text.push(mark),
                None => pieces.push((mark.into(), style.unwrap_or_default())),
            }
        }
        pieces
    };
    wrap(&row.iter().map(|(text, _)| &text[..]).collect::<String>(), room).into_iter().map(restyle).collect()
}

/// From row `y` of the area. Returns the row after them.
pub fn draw(page: &mut Page, area: Rect, y: i32, rows: &[Row]) -> i32 {
    (y..).zip(rows).for_each(|(y, row)| _ = list::draw_row(page, area, y, row, false));
    y + rows.len() as i32
}
