//! The listing, with the running line marked. Only the rows in view are looked at, since a user's file may be long.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::marks::Mark;
use super::{Hits, Page, fit, prose, variables, width};
use crate::languages::Token;
use crate::problem_kit::listing::{Line, Listing};
use crate::run::Role;
use crate::tui::theme::Theme;
use crate::words::t;

/// No room is set aside for longer lines, or for more of them.
const LONGEST_LINE: i32 = 72;
const MOST_LINES: usize = 60;
/// A user's run also passes through the lines around the search.
const LEAST_OWN_LINES: usize = 18;
/// The least room in which the variables stand beside the code.
const BESIDE: i32 = 22;
const MOST_ROWS_A_LINE: usize = 8;
const HANGING_INDENT: i32 = 2;

/// The room that the recursive function and its variables want.
pub struct CodeSize {
    pub function: Range<usize>,
    pub columns: i32,
    lines: usize,
    /// The columns of each variable.
    variables: Vec<i32>,
}

impl CodeSize {
    pub fn of(listing: &Listing, function: Range<usize>, variables: Vec<i32>) -> Self {
        let lines =
            listing.lines.get(function.start..function.end.min(function.start + MOST_LINES)).unwrap_or_default();
        let indent = Indent::of(lines, 0);
        let tag = |line: &Line| if line.faulty { tag_columns(listing) } else { 0 };
        let longest = lines.iter().map(|line| indent.width(line) + tag(line)).max().unwrap_or(0);
        let least = if listing.is_users { listing.lines.len().min(LEAST_OWN_LINES) } else { 0 };
        // With the lines around it in view, the function keeps its indentation.
        let kept = if least > lines.len() { (indent.shared / indent.divisor) as i32 } else { 0 };
        Self { lines: lines.len().max(least), function, columns: gutter(listing) + kept + longest + 1, variables }
    }

    /// Of the room inside a panel, the part for the code and the part for the variables.
    pub fn split(&self, area: Rect) -> (Rect, Rect) {
        let room = i32::from(area.width);
        if room >= self.columns + BESIDE {
            let wanted = self.variables.iter().max().map_or(0, |widest| widest + 3).max(BESIDE);
            let width = self.columns.max((room - wanted).min(self.columns + 14)) as u16;
            (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
        } else {
            // The variables give up some of their rows if the whole function then fits.
            let rows = i32::from(area.height);
            let wanted = self.rows_under(room);
            let spare = rows - self.function.len() as i32;
            let height = (rows - wanted.min(if spare >= 2 { spare } else { rows / 4 })) as u16;
            (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
        }
    }

    pub fn rows(&self, columns: i32) -> i32 {
        let lines = self.lines as i32;
        if columns >= self.columns + BESIDE {
            lines.max(self.variables.len() as i32)
        } else {
            lines + self.rows_under(columns)
        }
    }

    /// With the variables cut short, if they stand under the code.
    pub fn least_rows(&self, columns: i32) -> i32 {
        self.rows(columns).min(self.function.len() as i32 + 2)
    }

    fn rows_under(&self, columns: i32) -> i32 {
        variables::flow(self.variables.iter().copied(), columns).last().map_or(0, |(_, y)| y + 1).min(6)
    }
}

/// How some lines give up their indentation to fit: all that they share, and if need be half of the rest.
#[derive(Clone, Copy)]
struct Indent {
    shared: usize,
    divisor: usize,
}

fn spaces(line: &Line) -> usize {
    line.text.len() - line.text.trim_start_matches(' ').len()
}

impl Indent {
    fn of(lines: &[Line], room: i32) -> Self {
        let written = || lines.iter().filter(|line| !line.text.trim().is_empty());
        let whole = Self { shared: written().map(spaces).min().unwrap_or(0), divisor: 1 };
        let by_twos = written().any(|line| spaces(line) == whole.shared + 2);
        if by_twos || written().all(|line| whole.width(line) < room) { whole } else { Self { divisor: 2, ..whole } }
    }

    fn kept(self, line: &Line) -> usize {
        spaces(line).saturating_sub(self.shared) / self.divisor
    }

    fn width(self, line: &Line) -> i32 {
        (self.kept(line) as i32 + width(&fit(line.text.trim(), LONGEST_LINE))).min(LONGEST_LINE)
    }
}

fn digits(listing: &Listing) -> usize {
    if listing.is_users { listing.lines.len().to_string().len() } else { 0 }
}

/// The columns before the text: a breakpoint, a user's line number, the pointer.
fn gutter(listing: &Listing) -> i32 {
    3 + digits(listing) as i32
}

fn tag(listing: &Listing) -> String {
    format!(" ◂ {} ", t!(if listing.is_users { "code-suspect" } else { "code-bug" }))
}

/// With the space before it.
fn tag_columns(listing: &Listing) -> i32 {
    1 + width(&tag(listing))
}

fn style(token: Token, theme: Theme) -> Style {
    match token {
        Token::Plain => theme.text(),
        Token::Keyword => theme.role(Role::Undone).bold(),
        Token::Function => theme.accent().not_bold(),
        Token::Number | Token::Text => theme.role(Role::Duplicate),
        Token::Comment => theme.dim(),
    }
}

pub struct CodeView<'a> {
    pub listing: &'a Listing,
    /// The lines to keep in view.
    pub function: Range<usize>,
    pub running: Option<usize>,
    pub chosen: Option<usize>,
    pub breakpoints: &'a [usize],
}

impl CodeView<'_> {
    /// The view holds still on the function. If that is too long, it shows its end, where the loop is, or its start.
    /// Anywhere else it moves by half pages.
    fn window(&self, count: usize) -> Range<usize> {
        let Range { start, end } = self.function.clone();
        let length = self.listing.lines.len();
        let line = self.chosen.or(self.running).unwrap_or(start);
        let around_function = start.saturating_sub(count.saturating_sub(end - start).div_ceil(2));
        let at_its_end = around_function.max(end.saturating_sub(count));
        let half_page = (count / 2).max(1);
        let around_line = line.saturating_sub(count / 4) / half_page * half_page;
        let mut firsts =
            [at_its_end, around_function, around_line].into_iter().map(|first| first.min(length.saturating_sub(count)));
        // A `continue` says little without the test above it.
        let above = if line > start && count >= 4 { line - 1 } else { line };
        let first = firsts.find(|&first| first <= above && line < first + count).unwrap_or(0);
        first..length.min(first + count)
    }

    /// The lines that fit, each by its index and with its rows.
    fn lay_out(&self, area: Rect, theme: Theme) -> Vec<(usize, Vec<Row>)> {
        let room = i32::from(area.width) - gutter(self.listing);
        let height = usize::from(area.height);
        let mut count = height;
        loop {
            let window = self.window(count);
            let lines = &self.listing.lines[window.clone()];
            let for_tag = if lines.iter().any(|line| line.faulty) { tag_columns(self.listing) } else { 0 };
            let indent = Indent::of(lines, room - for_tag);
            let mut laid: Vec<_> =
                window.clone().map(|index| (index, self.rows_of(index, indent, room, theme))).collect();
            let mut rows: usize = laid.iter().map(|(_, rows)| rows.len()).sum();
            if rows <= height || count <= 1 {
                // The rows that are left show as much as they can of what comes next.
                for index in window.end..self.listing.lines.len() {
                    if rows >= height {
                        break;
                    }
                    let next = self.rows_of(index, indent, room, theme);
                    rows += next.len();
                    laid.push((index, next));
                }
                return laid;
            }
            count = laid.len().saturating_sub((rows - height).div_ceil(MOST_ROWS_A_LINE)).max(1);
        }
    }

    pub fn in_view(&self, area: Rect, theme: Theme) -> Vec<usize> {
        self.lay_out(area, theme).into_iter().map(|(index, _)| index).collect()
    }

    /// A line's text in `room` columns. A long one goes on in the rows below, further indented.
    fn rows_of(&self, index: usize, indent: Indent, room: i32, theme: Theme) -> Vec<Row> {
        let line = &self.listing.lines[index];
        let margin = (indent.kept(line) as i32).min(room / 2).max(0);
        let text = coloured(line, (room - margin) * (MOST_ROWS_A_LINE as i32 - 1), theme);
        let mut rows = if list::width_of(&text) <= room - margin {
            vec![text]
        } else {
            prose::wrapped(&text, room - margin - HANGING_INDENT)
        };
        for (number, row) in rows.iter_mut().enumerate() {
            let margin = if number == 0 { margin } else { margin + HANGING_INDENT };
            row.insert(0, (" ".repeat(margin as usize), theme.text()));
        }
        if line.faulty {
            let tag = [(" ".into(), theme.text()), (tag(self.listing), theme.filled(Role::Rejected))];
            match rows.last_mut() {
                Some(last) if list::width_of(last) + tag_columns(self.listing) <= room => last.extend(tag),
                _ => rows.push([&[(" ".repeat(margin as usize), theme.text())], &tag[..]].concat()),
            }
        }
        rows
    }

    /// A breakpoint, a user's line number, the pointer.
    fn gutter_of(&self, index: usize, theme: Theme) -> Row {
        let is_running = self.running == Some(index);
        let mark = if self.breakpoints.contains(&index) {
            Mark::BREAKPOINT.sample
        } else if self.listing.lines[index].faulty {
            Mark::FAULTY.sample
        } else {
            " "
        };
        let mut row = vec![(mark.into(), theme.role(Role::Rejected).bold())];
        if self.listing.is_users {
            let number = format!("{:>1$}", index + 1, digits(self.listing));
            row.push((number, if is_running { theme.role(Role::Current) } else { theme.faint() }));
        }
        row.push((if is_running { "▸ " } else { "  " }.into(), theme.role(Role::Current)));
        row
    }

    /// Returns where each line went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let theme = page.theme;
        let mut hits = Hits::new();
        let mut y = 0;
        for (index, rows) in self.lay_out(area, theme) {
            let at = page.canvas(area).on_screen(0, y, area.width.into(), rows.len() as i32);
            let is_chosen = self.chosen == Some(index);
            if is_chosen {
                page.buffer.set_style(at, theme.chosen());
            } else if self.running == Some(index) {
                page.buffer.set_style(at, if theme.has_colour() { theme.tint(1) } else { Style::new().bold() });
            }
            let mut start = self.gutter_of(index, theme);
            for mut row in rows {
                if is_chosen {
                    list::make_legible_when_chosen(&mut row, theme);
                }
                list::draw_row(page, area, y, &[start, row].concat(), false);
                start = vec![(" ".repeat(gutter(self.listing) as usize), theme.text())];
                y += 1;
            }
            hits.push((at, index));
        }
        hits
    }
}

/// A line without its indentation, cut short after `most` columns.
fn coloured(line: &Line, most: i32, theme: Theme) -> Row {
    let mut row = Row::new();
    let mut room = most;
    for (token, text) in line.tokens() {
        let text = if row.is_empty() { text.trim_start_matches(' ') } else { text };
        if room <= 0 {
            row.push(("…".into(), theme.dim()));
            break;
        }
        if !text.is_empty() {
            let text = fit(text, room);
            room -= width(&text);
            row.push((text, style(token, theme)));
        }
    }
    row
}
