//! Drawing the stack: as rows of text, or when it is zoomed, as rows of tiles.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::choice::style_of;
use super::size::StackSize;
use crate::run::{Cell, Part, Role, StackChoice, StackRow, Strip};
use crate::tui::widgets::board::{Magnifier, Overlay};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::{self, Mark};
use crate::tui::widgets::{Hits, Page, fit, width};
use crate::words::t;

const TILE_ROWS: usize = 3;
const NARROWEST_CHOICE: usize = 3;

#[derive(Default)]
pub struct StackView<'a> {
    /// Those that are in view.
    pub rows: &'a [StackRow],
    pub size: StackSize,
    pub is_program: bool,
    /// These three are depths.
    pub running: Option<usize>,
    pub chosen: Option<usize>,
    pub breakpoints: &'a [usize],
    /// Written under the chosen row.
    pub details: &'a [Row],
}

impl StackView<'_> {
    /// Returns where each depth went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let mut hits = Hits::new();
        let mut marks_drawn = Vec::new();
        let mut y = 0;
        for row in self.rows {
            hits.push((self.draw_row(page, area, y, row), row.depth));
            marks_drawn.extend(row.choices.iter().flatten().filter_map(|choice| choice.mark));
            if row.has_answer {
                marks_drawn.push(Mark::ANSWER);
            }
            y += 1;
            if self.chosen == Some(row.depth) {
                for detail in self.details {
                    list::draw_row(page, area, y, detail, false);
                    y += 1;
                }
            }
        }
        marks::draw_legend(page, area, &marks_drawn);
        hits
    }

    fn draw_row(&self, page: &mut Page, area: Rect, y: i32, row: &StackRow) -> Rect {
        let theme = page.theme;
        let is_running = self.running == Some(row.depth);
        let name_style = if is_running { theme.text() } else { theme.faint() };
        let value_style = if is_running { theme.strong() } else { theme.dim() };
        let pointer = if self.breakpoints.contains(&row.depth) {
            (Mark::BREAKPOINT.sample.into(), theme.role(Mark::BREAKPOINT.role))
        } else if is_running {
            (Mark::RUNNING.sample.into(), theme.role(Mark::RUNNING.role))
        } else {
            (" ".into(), name_style)
        };
        let number = self.size.number();
        let mut text = vec![pointer, (format!("{:>1$} ", row.depth, number as usize), value_style)];

        let call = self.size.call_column(area.width.into(), self.is_program);
        let room = if row.choices.is_some() { call.columns } else { i32::from(area.width) - number - 2 };
        let is_outside_search = row.depth == 0 || row.choices.is_none();
        if !row.function.is_empty() && (call.names_function || (self.is_program && is_outside_search)) {
            text.extend(call_text(row, room, name_style, value_style));
        } else {
            let arguments = if call.names_arguments { row.arguments.clone() } else { without_names(&row.arguments) };
            text.push((fit(&arguments, room), value_style));
        }
        let at = list::draw_row(page, area, y, &text, self.chosen == Some(row.depth));
        let gap = call.columns.signum();
        draw_loop(page, at, number + 2 + call.columns + gap, row);
        at
    }

    /// Each call as a row of tiles. `None`, with nothing drawn, if the deepest stack would not fit so.
    pub fn draw_large(&self, page: &mut Page, area: Rect) -> Option<Hits<usize>> {
        if self.rows.is_empty() || self.size.calls * TILE_ROWS > area.height.into() {
            return None;
        }
        let widest = Strip {
            title: " ".repeat((self.size.columns() - self.size.choices - 1) as usize),
            cells: vec![Cell::new("0", Role::Plain); self.size.choices as usize / NARROWEST_CHOICE],
            focus: 0,
        };
        let largest = vec![Part::Strip(widest); self.size.calls];
        let strips = self.rows.iter().map(tiles_of).collect();
        Magnifier::of(&largest, area, page.theme)?.draw(page, area, [&strips, &largest], Overlay::default())
    }
}

fn tiles_of(row: &StackRow) -> Part {
    let tile = |choice: &StackChoice| {
        let role = match choice.highlight {
            Some(Role::Current) => Role::Current,
            _ => choice.mark.map_or(Role::Plain, |mark| mark.role),
        };
        Cell::new(&choice.label, role).at(row.depth)
    };
    let star = if row.has_answer { " ★" } else { "" };
    let title = format!("{} {}({}){star}", row.depth, row.function, row.arguments);
    Part::Strip(Strip { title, cells: row.choices.iter().flatten().map(tile).collect(), focus: 0 })
}

/// `function(arguments)` in `room` columns.
fn call_text(row: &StackRow, room: i32, name_style: Style, value_style: Style) -> Row {
    let function = fit(&row.function, room - 2);
    let arguments = fit(&row.arguments, room - 2 - width(&function));
    vec![(function + "(", name_style), (arguments, value_style), (")".into(), name_style)]
}

/// `start=1 path=[2,3]` becomes `1 [2,3]`.
fn without_names(arguments: &str) -> String {
    let is_name = |word: &str| word.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let value_in = |part: &str| match part.split_once('=') {
        Some((name, value)) if is_name(name) => value.to_owned(),
        _ => part.to_owned(),
    };
    arguments.split(' ').map(value_in).collect::<Vec<_>>().join(" ")
}

/// From column `indent`. Whole items drop off the left until the one in hand is in view, with the one after it.
fn draw_loop(page: &mut Page, area: Rect, indent: i32, row: &StackRow) {
    let theme = page.theme;
    let choices = row.choices.as_deref().unwrap_or_default();
    let mut items = Row::new();
    if row.has_answer {
        let word = if choices.is_empty() { t!("mark-answer-short") } else { String::new() };
        items.push((format!("★ {word}"), theme.role(Role::Answer).not_underlined()));
    }
    let in_hand = choices.iter().rposition(StackChoice::is_dealt_with).map_or(0, |index| items.len() + index);
    items.extend(choices.iter().map(|choice| (choice.text(), style_of(choice, theme))));

    let mut canvas = page.canvas(area);
    let room = canvas.width();
    let wanted_end = items.len().min(in_hand + 2);
    let fits_from =
        |first: usize| indent + items[first..wanted_end].iter().map(|(text, _)| width(text)).sum::<i32>() <= room;
    let first = (0..in_hand).find(|&first| fits_from(first)).unwrap_or(in_hand);
    let mut x = indent;
    for (text, style) in items.iter().skip(first) {
        x = canvas.put(x, 0, text, *style);
    }
    if x - 1 > room {
        canvas.put(room - 1, 0, "›", theme.dim());
    }
    if first > 0 {
        canvas.put(indent - 1, 0, "‹", theme.dim());
    }
}
