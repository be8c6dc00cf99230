//! The listing, with the running line marked. Only the rows in view are looked at, since a user's file may be long.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::{self, Row};
use super::marks::Mark;
use super::{Hits, Page, fit, variables, width};
use crate::problem_kit::listing::{Line, Listing};
use crate::run::Role;
use crate::syntax::Token;
use crate::tui::theme::Theme;
use crate::words::t;

/// No room is set aside for longer lines, or for more of them.
const LONGEST_LINE: i32 = 72;
const MOST_LINES: usize = 60;
/// A user's run also passes through the lines around the search.
const LEAST_OWN_LINES: usize = 18;
/// The least room in which the variables stand beside the code.
const BESIDE: i32 = 22;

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
        let tag = |line: &Line| if line.faulty { width(&tag(listing)) + 3 } else { 0 };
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
    format!(" {} ", t!(if listing.is_users { "code-suspect" } else { "code-bug" }))
}

fn style(token: Token, theme: Theme) -> Style {
    match token {
        Token::Plain => theme.text(),
        Token::Keyword => theme.role(Role::Undone).bold(),
        Token::Function => theme.accent().not_bold(),
        Token::Number | Token::Text => theme.role(Role::Duplicate),
        Token::Comment => theme.faint(),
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
    pub fn in_view(&self, rows: usize) -> Range<usize> {
        let Range { start, end } = self.function.clone();
        let length = self.listing.lines.len();
        let line = self.chosen.or(self.running).unwrap_or(start);
        let around = start.saturating_sub(rows.saturating_sub(end - start).div_ceil(2));
        let half = (rows / 2).max(1);
        let firsts = [around.max(end.saturating_sub(rows)), around, line.saturating_sub(rows / 4) / half * half];
        let mut views = firsts.into_iter().map(|first| first.min(length.saturating_sub(rows)));
        // A `continue` says little without the test above it.
        let above = if line > start && rows >= 4 { line - 1 } else { line };
        let first = views.find(|&first| first <= above && line < first + rows).unwrap_or(0);
        first..length.min(first + rows)
    }

    fn row(&self, index: usize, indent: Indent, room: usize, theme: Theme) -> Row {
        let line = &self.listing.lines[index];
        let is_running = self.running == Some(index);
        let mark = match () {
            () if self.breakpoints.contains(&index) => Mark::BREAKPOINT.sample,
            () if line.faulty => Mark::FAULTY.sample,
            () => " ",
        };
        let mut row = vec![(mark.into(), theme.role(Role::Rejected).bold())];
        if self.listing.is_users {
            let number = format!("{:>1$}", index + 1, digits(self.listing));
            row.push((number, if is_running { theme.role(Role::Current) } else { theme.faint() }));
        }
        row.push((if is_running { "▸ " } else { "  " }.into(), theme.role(Role::Current)));
        let mut dropped = spaces(line) - indent.kept(line);
        for (token, text) in line.tokens().take(room) {
            let skipped = dropped.min(text.len());
            dropped -= skipped;
            row.push((fit(&text[skipped..], room as i32), style(token, theme)));
        }
        row
    }

    /// After a faulty line's text, or in its indentation. It covers the text's end only if neither has room.
    fn draw_tag(&self, page: &mut Page, row: Rect, text: Range<i32>) {
        let before = tag(self.listing);
        let style = page.theme.filled(Role::Rejected);
        let after = format!(" ◂{before}");
        let mut canvas = page.canvas(row);
        let last = canvas.width() - width(&after);
        if text.end >= last && text.start - width(&before) >= gutter(self.listing) - 1 {
            canvas.put_before(text.start - 1, 0, &before, style);
        } else {
            canvas.put(last.min(text.end + 1), 0, &after, style);
        }
    }

    /// Returns where each line went.
    pub fn draw(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let theme = page.theme;
        let room = i32::from(area.width);
        let in_view = self.in_view(area.height.into());
        let lines = &self.listing.lines[in_view.clone()];
        let for_tag = if lines.iter().any(|line| line.faulty) { width(&tag(self.listing)) + 3 } else { 0 };
        let indent = Indent::of(lines, room - gutter(self.listing) - for_tag);
        let draw = |(y, index): (i32, usize)| {
            let line = &self.listing.lines[index];
            let row = self.row(index, indent, room as usize, theme);
            let at = page.canvas(area).on_screen(0, y, room, 1);
            if self.chosen == Some(index) {
                page.buffer.set_style(at, theme.chosen());
            } else if self.running == Some(index) {
                page.buffer.set_style(at, if theme.has_colour() { theme.tint(1) } else { Style::new().bold() });
            }
            list::draw_row(page, area, y, &row, self.chosen == Some(index));
            if line.faulty {
                let start = gutter(self.listing) + indent.kept(line) as i32;
                self.draw_tag(page, at, start..row.iter().map(|(text, _)| width(text)).sum());
            }
            (at, index)
        };
        (0..).zip(in_view).map(draw).collect()
    }
}
