//! The layout of a board that is worked on by hand, with panels of text beside it.
//!
//! ```text
//! ╭ the board ──╮╭ how things stand ╮
//! │             │╰──────────────────╯
//! │             │╭ what to do next ─╮
//! ╰─────────────╯╰──────────────────╯
//! ```

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;

use crate::run::{Board, Role};
use crate::tui::keys;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, board, border, width, wrap};
use crate::words::t;

/// The side's least and greatest width.
const SIDE: (i32, i32) = (23, 60);
/// A narrower screen has only the board.
const NARROW: u16 = 60;

/// The board's panel, the side if there is room for one, and the last line.
pub fn places(screen: Rect, board: &Board) -> (Rect, Option<Rect>, Rect) {
    let [_, body, last] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(screen);
    if body.width < NARROW {
        return (body, None, last);
    }
    let room = i32::from(body.width);
    let wanted = (board::size(board, room - SIDE.0 - 2, i32::from(body.height) - 2).0 + 4).min(room - SIDE.0);
    // On a wide screen the two stay together, in the middle.
    let body = body.centered_horizontally(Constraint::Length((wanted.max(80) + SIDE.1 + 12).min(room) as u16));
    let columns = wanted.max(i32::from(body.width) - SIDE.1) as u16;
    let [left, side] = Layout::horizontal([Constraint::Length(columns), Constraint::Fill(1)]).areas(body);
    (left, Some(side), last)
}

/// The panel at `first` gets its rows before the others do. A panel that would lose over half of its rows is left out.
pub fn draw_stack(page: &mut Page, side: Rect, panels: Vec<SidePanel>, first: usize) {
    let padding = u16::from(side.height >= 30);
    let mut heights = vec![0; panels.len()];
    let mut left = side.height;
    for index in [first].into_iter().chain((0..panels.len()).filter(|&index| index != first)) {
        let rows = panels[index].rows.len().min(200) as u16;
        if index == first || left >= rows.div_ceil(2) + 2 + 2 * padding {
            heights[index] = left.min(rows + 2 + 2 * padding);
            left -= heights[index];
        }
    }
    let growing = if heights[1] > 0 { 1 } else { first };
    heights[growing] += left;
    let areas = Layout::vertical(heights.into_iter().map(Constraint::Length)).split(side);
    for (panel, &area) in panels.iter().zip(areas.iter()).filter(|(_, area)| !area.is_empty()) {
        let inside = border::panel(page, area, &panel.title, false).inner(Margin::new(1, padding));
        list::draw(page, inside, &panel.rows, 0, None);
    }
}

/// A panel's title and its rows, wrapped to its width.
pub struct SidePanel {
    pub title: String,
    pub rows: Vec<Row>,
    pub theme: Theme,
    pub room: i32,
}

impl SidePanel {
    pub fn new(title: String, theme: Theme, side: Rect) -> Self {
        Self { title, rows: Vec::new(), theme, room: i32::from(side.width) - 4 }
    }

    /// So that the panels under it hold still while its text changes.
    pub fn at_least(mut self, rows: usize) -> Self {
        self.rows.resize(self.rows.len().max(rows), Row::new());
        self
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.rows.extend(wrap(text, self.room).into_iter().map(|line| vec![(line, style)]));
    }

    pub fn heading(&mut self, text: &str, role: Role) {
        self.text(text, self.theme.role(role).not_underlined().bold());
    }

    pub fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| !row.is_empty()) {
            self.rows.push(Row::new());
        }
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.gap();
        self.text(text, style);
    }

    /// Each is the id of a binding, and that of the message that says what it does just now.
    pub fn keys(&mut self, guide: &[(&str, &str)]) {
        self.gap();
        let names: Vec<String> = guide.iter().map(|(binding, _)| keys::short_names(binding).join(" ")).collect();
        let indent = names.iter().map(|name| width(name)).max().unwrap_or(0) + 1 + i32::from(self.room > 30);
        for (mut name, (_, id)) in names.into_iter().zip(guide) {
            for line in wrap(&t!(id), self.room - indent) {
                let name = format!("{:1$}", std::mem::take(&mut name), indent as usize);
                self.rows.push(vec![(name, self.theme.accent()), (line, self.theme.dim())]);
            }
        }
    }
}
