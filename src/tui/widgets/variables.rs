//! The running call's variables, with those that this step changed picked out.

use ratatui::layout::Rect;

use super::{Hits, Page, fit, width, wrap};
use crate::run::{Role, Variable};

/// No room is set aside for more of one variable than this.
const WIDEST: i32 = 40;
const GAP: i32 = 2;
const NARROWEST_VALUE: i32 = 4;
const MOST_ROWS: usize = 6;
/// The columns that values are cut to, one after another, until all fit side by side.
const SHORTER_VALUES: [i32; 3] = [28, 18, 12];

#[derive(Clone, Copy)]
pub struct Variables<'a> {
    pub all: &'a [Variable],
    /// By its key, like the breakpoints.
    pub chosen: Option<u64>,
    pub breakpoints: &'a [u64],
}

/// Where a variable begins, and its value row by row.
struct Placed {
    x: i32,
    y: i32,
    lines: Vec<String>,
}

/// With its ` = `.
fn name_columns(variable: &Variable) -> i32 {
    width(&variable.name) + 3
}

/// The columns that one takes, up to a limit.
pub fn columns(variable: &Variable) -> i32 {
    (name_columns(variable) + width(&fit(&variable.value, WIDEST))).min(WIDEST)
}

/// Where each begins, when they follow one another like words in rows of `room` columns.
pub fn flow(widths: impl IntoIterator<Item = i32>, room: i32) -> Vec<(i32, i32)> {
    let mut x = 1;
    let mut y = 0;
    let mut places = Vec::new();
    for wide in widths {
        if x > 1 && x + wide > room {
            x = 1;
            y += 1;
        }
        places.push((x, y));
        x += wide + GAP;
    }
    places
}

impl Variables<'_> {
    /// In `area`, which lies beside the code or under it.
    pub fn draw_beside_or_under(self, page: &mut Page, area: Rect, code: Rect) -> Hits<u64> {
        page.buffer.set_style(area, page.theme.inset());
        if area.x > code.x { self.draw_column(page, area) } else { self.draw_rows(page, area) }
    }

    /// One under another. A long value goes on in the rows that are to spare.
    fn draw_column(self, page: &mut Page, area: Rect) -> Hits<u64> {
        let mut spare = usize::from(area.height).saturating_sub(self.all.len());
        let mut y = 0;
        let mut placed = Vec::new();
        for variable in self.all {
            let room = (i32::from(area.width) - 1 - name_columns(variable)).max(NARROWEST_VALUE);
            let most_rows = (spare + 1).min(MOST_ROWS);
            let mut lines = wrap(&fit(&variable.value, room * most_rows as i32), room);
            if lines.len() > spare + 1 {
                let rest = lines.split_off(spare).join(" ");
                lines.push(fit(&rest, room));
            }
            let rows = lines.len().max(1);
            placed.push(Placed { x: 1, y, lines });
            spare -= rows - 1;
            y += rows as i32;
        }
        self.draw(page, area, &placed)
    }

    /// Side by side. The longest values are cut short until all fit.
    fn draw_rows(self, page: &mut Page, area: Rect) -> Hits<u64> {
        let room = i32::from(area.width);
        let mut placed = self.in_rows(room, room);
        for longest in SHORTER_VALUES {
            if placed.last().is_some_and(|last| last.y >= area.height.into()) {
                placed = self.in_rows(room, longest);
            }
        }
        self.draw(page, area, &placed)
    }

    fn in_rows(self, room: i32, longest_value: i32) -> Vec<Placed> {
        let value = |variable: &Variable| fit(&variable.value, longest_value.min(room - name_columns(variable) - 1));
        let values: Vec<_> = self.all.iter().map(value).collect();
        let widths = self.all.iter().zip(&values).map(|(variable, value)| name_columns(variable) + width(value));
        flow(widths, room).into_iter().zip(values).map(|((x, y), value)| Placed { x, y, lines: vec![value] }).collect()
    }

    /// If there are too many, it scrolls to the chosen one, or else to one that changed.
    fn draw(self, page: &mut Page, area: Rect, placed: &[Placed]) -> Hits<u64> {
        let theme = page.theme;
        let rows = i32::from(area.height);
        let is_chosen = |variable: &Variable| self.chosen.is_some() && variable.key == self.chosen;
        let focus = self.all.iter().position(is_chosen).or(self.all.iter().position(|variable| variable.changed));
        let top = focus.map_or(0, |index| (placed[index].y + 1 - rows).max(0));
        let mut canvas = page.canvas(area).scrolled(0, top);
        let mut hits = Hits::new();
        for (variable, Placed { x, y, lines }) in self.all.iter().zip(placed) {
            let name_style = if is_chosen(variable) {
                theme.filled(Role::Plain)
            } else if variable.changed {
                theme.role(Role::Current)
            } else {
                theme.dim()
            };
            let value_style = if variable.changed { theme.filled(Role::Current) } else { theme.text() };
            let after_name = canvas.put(*x, *y, &variable.name, name_style);
            let start = canvas.put(after_name, *y, " = ", theme.faint());
            let mut end = start;
            for (y, line) in (*y..).zip(lines) {
                end = end.max(canvas.put(start, y, line, value_style));
            }
            let Some(key) = variable.key else { continue };
            if self.breakpoints.contains(&key) {
                canvas.put(x - 1, *y, "●", theme.role(Role::Rejected));
            }
            hits.push((canvas.on_screen(*x, *y, end - x, lines.len().max(1) as i32), key));
        }
        if top > 0 || placed.last().is_some_and(|last| last.y >= rows) {
            canvas.put(canvas.width() - 1, top + rows - 1, "↕", theme.dim());
        }
        hits
    }
}
