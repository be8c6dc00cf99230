//! The running call's variables, with those that this step changed picked out.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Hits, Page, fit, width, wrap};
use crate::run::{Role, Variable};

/// No room is set aside for more of one variable than this.
const WIDEST: i32 = 40;
const GAP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Variables<'a> {
    pub all: &'a [Variable],
    /// By its key, like the breakpoints.
    pub chosen: Option<u64>,
    pub breakpoints: &'a [u64],
}

/// The columns that one takes, up to a limit.
pub fn columns(variable: &Variable) -> i32 {
    (width(&variable.name) + 3 + width(&fit(&variable.value, WIDEST))).min(WIDEST)
}

/// Where each begins, when they follow one another like words in rows of `room` columns.
pub fn flow(widths: impl IntoIterator<Item = i32>, room: i32) -> Vec<(i32, i32)> {
    let mut x = 1;
    let mut y = 0;
    let place = |wide| {
        if x > 1 && x + wide > room {
            (x, y) = (1, y + 1);
        }
        x += wide + GAP;
        (x - wide - GAP, y)
    };
    widths.into_iter().map(place).collect()
}

impl Variables<'_> {
    /// In `area`, which lies beside the code or under it.
    pub fn draw_beside_or_under(self, page: &mut Page, area: Rect, code: Rect) -> Hits<u64> {
        page.buffer.set_style(area, page.theme.inset());
        if area.x > code.x { self.draw_column(page, area) } else { self.draw_rows(page, area) }
    }

    /// One under another. A long value goes on in the rows that are to spare.
    fn draw_column(self, page: &mut Page, area: Rect) -> Hits<u64> {
        let room = i32::from(area.width) - 1;
        let mut spare = (i32::from(area.height) - self.all.len() as i32).max(0);
        let mut y = 0;
        let place = |variable: &Variable| {
            let room = (room - width(&variable.name) - 3).max(4);
            let mut lines = wrap(&fit(&variable.value, room * (spare.min(5) + 1)), room);
            let most = spare as usize + 1;
            if lines.len() > most {
                let rest = lines.split_off(most - 1).join(" ");
                lines.push(fit(&rest, room));
            }
            let rows = lines.len().max(1) as i32;
            (spare, y) = (spare - (rows - 1), y + rows);
            ((1, y - rows), lines)
        };
        self.draw(page, area, self.all.iter().map(place).collect())
    }

    /// Side by side. The longest values are cut short until all fit.
    fn draw_rows(self, page: &mut Page, area: Rect) -> Hits<u64> {
        let room = i32::from(area.width);
        let arrange = |longest: i32| {
            let value = |variable: &Variable| fit(&variable.value, longest.min(room - width(&variable.name) - 4));
            let values: Vec<_> = self.all.iter().map(value).collect();
            let widths = self.all.iter().zip(&values).map(|(variable, value)| width(&variable.name) + 3 + width(value));
            let places = flow(widths, room);
            places.into_iter().zip(values.into_iter().map(|value| vec![value])).collect::<Vec<_>>()
        };
        let fits = |placed: &Vec<((i32, i32), _)>| placed.last().is_none_or(|((_, y), _)| *y < area.height.into());
        self.draw(page, area, [room, 28, 18].into_iter().map(arrange).find(fits).unwrap_or_else(|| arrange(12)))
    }

    /// If there are too many, it scrolls to the chosen one, or else to one that changed.
    fn draw(self, page: &mut Page, area: Rect, placed: Vec<((i32, i32), Vec<String>)>) -> Hits<u64> {
        let theme = page.theme;
        let rows = i32::from(area.height);
        let is_chosen = |variable: &Variable| self.chosen.is_some() && variable.key == self.chosen;
        let focus = self.all.iter().position(is_chosen).or(self.all.iter().position(|variable| variable.changed));
        let top = focus.map_or(0, |index| (placed[index].0.1 + 1 - rows).max(0));
        let mut canvas = page.canvas(area).scrolled(0, top);
        let mut hits = Hits::new();
        for (variable, &((x, y), ref lines)) in self.all.iter().zip(&placed) {
            let (name, value) = match variable.changed {
                true => (theme.role(Role::Current), theme.filled(Role::Current)),
                false => (theme.dim(), theme.text()),
            };
            let name: Style = if is_chosen(variable) { theme.filled(Role::Plain) } else { name };
            let end = canvas.put(x, y, &variable.name, name);
            let start = canvas.put(end, y, " = ", theme.faint());
            let end = (y..).zip(lines).map(|(y, line)| canvas.put(start, y, line, value)).max().unwrap_or(start);
            if variable.key.is_some_and(|key| self.breakpoints.contains(&key)) {
                canvas.put(x - 1, y, "●", theme.role(Role::Rejected));
            }
            hits.extend(variable.key.map(|key| (canvas.on_screen(x, y, end - x, lines.len().max(1) as i32), key)));
        }
        if top > 0 || placed.last().is_some_and(|((_, y), _)| *y >= rows) {
            canvas.put(canvas.width() - 1, top + rows - 1, "↕", theme.dim());
        }
        hits
    }
}
