//! `?`: first the few keys that matter now, and then all the keys and marks of the screen underneath.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::input::Input;
use crate::tui::keys::{self, Action, KeyBinding, Table};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, border, padded, width, wrap};
use crate::words::t;

const MOST_MAIN_KEYS: usize = 6;
/// A screen with no marks and no more keys than this has them all on one page.
const MOST_KEYS_AT_ONCE: usize = 12;
const MAIN_KEYS_COLUMNS: i32 = 44;
const GAP: i32 = 2;
const NARROWEST_COLUMN: i32 = 36;
const WIDEST_COLUMN: i32 = 50;
const MOST_COLUMNS: i32 = 3;
/// For the dialog's border, and some of the screen above and below it.
const ROWS_AROUND: usize = 6;
const ROWS_A_PAGE: isize = 10;

pub struct Help {
    marks: Vec<Mark>,
    bindings: Vec<&'static KeyBinding>,
    shows_all: bool,
    /// The first row in view.
    top: usize,
}

/// A mark or some keys, and what they mean.
struct Term {
    name: String,
    style: Style,
    meaning: String,
}

impl Term {
    fn of_keys(binding: &KeyBinding, theme: Theme) -> Self {
        let (name, meaning) = binding.help();
        Self { name, style: theme.accent(), meaning }
    }

    fn of_mark(mark: &Mark, theme: Theme) -> Self {
        Self { name: mark.example(), style: theme.role(mark.role).not_underlined(), meaning: t!(mark.id) }
    }
}

/// The terms one under another, in `room` columns and a gap. A long meaning takes more rows, so nothing is cut.
fn column(terms: &[Term], room: i32, theme: Theme) -> Vec<Row> {
    let indent = terms.iter().map(|term| width(&term.name)).max().unwrap_or(0).min(room / 2) + 1;
    let mut rows = Vec::new();
    for term in terms {
        let names = wrap(&term.name, indent - 1);
        let meanings = wrap(&term.meaning, room - indent);
        for line in 0..names.len().max(meanings.len()) {
            let name = names.get(line).map_or("", String::as_str);
            let meaning = meanings.get(line).map_or("", String::as_str);
            rows.push(vec![(padded(name, indent), term.style), (padded(meaning, room - indent + GAP), theme.text())]);
        }
    }
    rows
}

/// The terms in `count` columns side by side, read downwards.
fn table(terms: &[Term], count: i32, room: i32, theme: Theme) -> Vec<Row> {
    let terms_a_column = terms.len().div_ceil(count as usize).max(1);
    let columns: Vec<_> = terms.chunks(terms_a_column).map(|terms| column(terms, room, theme)).collect();
    let blank = vec![(padded("", room + GAP), theme.text())];
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let row = |y| columns.iter().flat_map(|column| column.get(y).unwrap_or(&blank).clone()).collect();
    (0..height).map(row).collect()
}

fn draw_rows(page: &mut Page, inside: Rect, rows: &[Row]) {
    // The last column's padding runs into the margin.
    let wider = Rect { width: inside.width + 1, ..inside };
    for (y, row) in (0..).zip(rows) {
        let mut row = row.clone();
        if let Some((text, _)) = row.last_mut() {
            text.truncate(text.trim_end().len());
        }
        list::draw_row(page, wider, y, &row, false);
    }
}

impl Help {
    pub fn new(tables: &[Table], marks: Vec<Mark>) -> Self {
        let bindings: Vec<_> = tables.iter().chain([&keys::EVERYWHERE]).copied().flatten().collect();
        let shows_all = marks.is_empty() && bindings.len() <= MOST_KEYS_AT_ONCE;
        Self { marks, bindings, shows_all, top: 0 }
    }

    /// What does not scroll it closes it.
    pub fn stays_open(&mut self, input: &Input) -> bool {
        let by = match input {
            Input::Resize | Input::Drag(_) => 0,
            Input::Scroll(_, by) => *by,
            Input::Key(key) => match keys::action(&[keys::LIST], *key) {
                Some(Action::Choose(way)) => way.sign(),
                Some(Action::Page(way)) => way.sign() * ROWS_A_PAGE,
                _ => return false,
            },
            Input::Paste(_) | Input::Click(_) => return false,
        };
        if self.shows_all {
            self.top = self.top.saturating_add_signed(by);
        } else {
            self.shows_all = by > 0;
        }
        true
    }

    pub fn draw(&mut self, page: &mut Page) {
        let main_keys = self.main_keys(page);
        if self.shows_all || main_keys.is_empty() {
            return self.draw_all(page);
        }
        let room = MAIN_KEYS_COLUMNS.min(i32::from(page.buffer.area.width) - 4);
        let rows = [vec![Row::new()], column(&main_keys, room, page.theme), vec![Row::new()]].concat();
        let inside = border::dialog(page, &t!("help-title"), room, rows.len() as i32);
        border::footnote(page, inside, &t!("help-show-all"));
        draw_rows(page, inside, &rows);
    }

    /// The first of those that the screen has just offered for its footer.
    fn main_keys(&self, page: &Page) -> Vec<Term> {
        let binding_of = |hint: &String| self.bindings.iter().find(|binding| binding.id == keys::binding_of_hint(hint));
        let bindings = page.hints.iter().filter_map(binding_of).take(MOST_MAIN_KEYS);
        bindings.map(|binding| Term::of_keys(binding, page.theme)).collect()
    }

    fn all_rows(&self, count: i32, room: i32, theme: Theme) -> Vec<Row> {
        let keys: Vec<_> = self.bindings.iter().map(|binding| Term::of_keys(binding, theme)).collect();
        let marks: Vec<_> = self.marks.iter().map(|mark| Term::of_mark(mark, theme)).collect();
        let mut rows = table(&keys, count, room, theme);
        if !marks.is_empty() {
            let heading = format!("{} ", t!("help-marks"));
            let rule = "─".repeat(((room + GAP) * count - GAP - width(&heading)).max(0) as usize);
            rows.push(Row::new());
            rows.push(vec![(heading, theme.accent().bold()), (rule, theme.faint())]);
            rows.extend(table(&marks, count, room, theme));
        }
        rows
    }

    /// In the fewest columns that need no scrolling.
    fn draw_all(&mut self, page: &mut Page) {
        let theme = page.theme;
        let screen = page.buffer.area;
        let wide = i32::from(screen.width) - 4 + GAP;
        let room_in = |count: i32| (wide / count - GAP).min(WIDEST_COLUMN);
        let fits = |count: i32| self.all_rows(count, room_in(count), theme).len() + ROWS_AROUND <= screen.height.into();
        let most = (wide / (NARROWEST_COLUMN + GAP)).clamp(1, MOST_COLUMNS);
        let count = (1..most).find(|&count| fits(count)).unwrap_or(most);
        let room = room_in(count);
        let rows = self.all_rows(count, room, theme);

        // Strips of the screen above and below a dialog of its full width would only be clutter.
        let is_full_width = room < WIDEST_COLUMN && !self.marks.is_empty();
        let height = if is_full_width { screen.height.into() } else { rows.len() as i32 };
        let inside = border::dialog(page, &t!("help-title"), (room + GAP) * count - GAP, height);
        let height = usize::from(inside.height);
        self.top = self.top.min(rows.len().saturating_sub(height));
        let in_view = self.top..rows.len().min(self.top + height);
        if in_view.len() < rows.len() {
            border::footnote(page, inside, &t!("help-more"));
        }
        draw_rows(page, inside, &rows[in_view.clone()]);
        border::scroll_bar(page, Rect { width: inside.width + 1, ..inside }, in_view, rows.len());
    }
}
