//! A panel of text beside a board that is worked on by hand.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::run::Role;
use crate::tui::keys;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, border, width, wrap};
use crate::words::t;

/// The rows of a panel's border.
pub const BORDER: usize = 2;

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

    pub fn draw(&self, page: &mut Page, area: Rect) {
        if usize::from(area.height) > BORDER {
            let inside = border::panel(page, area, &self.title, false).inner(Margin::new(1, 0));
            list::draw(page, inside, &self.rows, 0, None);
        }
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
