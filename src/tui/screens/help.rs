//! `?`: the marks and the keys of the screen underneath.

use ratatui::style::Style;

use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, frame, width, wrap};
use crate::words::t;

const GAP: i32 = 2;
/// The least and the most room for a column.
const COLUMN: (i32, i32) = (36, 50);

pub struct Help {
    marks: Vec<Mark>,
    keys: Vec<(String, String)>,
    top: usize,
}

/// A mark or some keys, their colour, and what they mean.
type Term = (String, Style, String);

/// The terms in `count` columns of `room`, read downwards. A long meaning takes more rows, so nothing is cut.
fn table(terms: &[Term], count: usize, room: i32, text: Style) -> Vec<Row> {
    let padded = |text: &str, room: i32| format!("{text}{}", " ".repeat((room - width(text)).max(0) as usize));
    let column = |terms: &[Term]| -> Vec<Row> {
        let indent = terms.iter().map(|term| width(&term.0)).max().unwrap_or(0).min(room / 2) + 1;
        let mut rows = Vec::new();
        for (name, style, meaning) in terms {
            let names = wrap(name, indent - 1);
            let lines = wrap(meaning, room - indent);
            let cell = |lines: &[String], at: usize, room| padded(lines.get(at).map_or("", String::as_str), room);
            let row = |at| vec![(cell(&names, at, indent), *style), (cell(&lines, at, room - indent + GAP), text)];
            rows.extend((0..names.len().max(lines.len())).map(row));
        }
        rows
    };
    let columns: Vec<_> = terms.chunks(terms.len().div_ceil(count).max(1)).map(column).collect();
    let blank = vec![(padded("", room + GAP), text)];
    let row = |at| columns.iter().flat_map(|column| column.get(at).unwrap_or(&blank).clone()).collect();
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}

impl Help {
    pub fn new(tables: &[Table], marks: Vec<Mark>) -> Self {
        let bindings = tables.iter().chain([&keys::EVERYWHERE]).copied().flatten();
        Self { marks, keys: bindings.map(keys::KeyBinding::help).collect(), top: 0 }
    }

    /// What does not scroll it closes it.
    pub fn stays_open(&mut self, input: &Input) -> bool {
        let by = match input {
            Input::Resize | Input::Drag(_) => 0,
            Input::Scroll(_, by) => *by,
            Input::Key(key) => match keys::action(&[keys::LIST], *key) {
                Some(Action::Choose(way)) => way.sign(),
                Some(Action::Page(way)) => way.sign() * 10,
                _ => return false,
            },
            Input::Paste(_) | Input::Click(_) => return false,
        };
        self.top = self.top.saturating_add_signed(by);
        true
    }

    fn rows(&self, page: &Page, count: usize, room: i32) -> Vec<Row> {
        let theme = page.theme;
        let mark = |mark: &Mark| (mark.example(), theme.role(mark.role).not_underlined(), t!(mark.id));
        let key = |(keys, text): &(String, String)| (keys.clone(), theme.accent(), text.clone());
        let mut rows = table(&self.marks.iter().map(mark).collect::<Vec<_>>(), count, room, theme.text());
        if !rows.is_empty() {
            let heading = format!("{} ", t!("help-title"));
            let rule = "─".repeat(((room + GAP) * count as i32 - GAP - width(&heading)).max(0) as usize);
            rows.push(vec![(heading, theme.accent().bold()), (rule, theme.faint())]);
        }
        rows.extend(table(&self.keys.iter().map(key).collect::<Vec<_>>(), count, room, theme.text()));
        rows
    }

    pub fn draw(&mut self, page: &mut Page) {
        let wide = i32::from(page.buffer.area.width) - 4;
        let high = usize::from(page.buffer.area.height);
        let room = |count: i32| ((wide + GAP) / count - GAP).min(COLUMN.1);
        let most = ((wide + GAP) / (COLUMN.0 + GAP)).clamp(1, 3);
        let fits = |&count: &i32| self.rows(page, count as usize, room(count)).len() + 6 <= high;
        let count = (1..most).find(fits).unwrap_or(most);
        let rows = self.rows(page, count as usize, room(count));
        let title = t!(if self.marks.is_empty() { "help-title" } else { "help-marks" });
        let inside = frame::dialog(page, &title, (room(count) + GAP) * count - GAP, rows.len() as i32);
        self.top = self.top.min(rows.len().saturating_sub(inside.height.into()));
        if rows.len() > inside.height.into() {
            frame::footnote(page, inside, &t!("help-more"));
        }
        let in_view = self.top..rows.len().min(self.top + usize::from(inside.height));
        // The last column's padding runs into the margin.
        let wider = ratatui::layout::Rect { width: inside.width + 1, ..inside };
        for (y, row) in (0..).zip(&rows[in_view.clone()]) {
            let mut row = row.clone();
            row.last_mut().into_iter().for_each(|(text, _)| text.truncate(text.trim_end().len()));
            list::draw_row(page, wider, y, &row, false);
        }
        frame::scroll_bar(page, wider, in_view, rows.len());
    }
}
