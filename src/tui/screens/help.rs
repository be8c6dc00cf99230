//! `?`: the keys of the screen underneath.

use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::{Page, fit, frame, width};
use crate::words::t;

pub struct Help {
    lines: Vec<(String, String)>,
    top: usize,
}

impl Help {
    pub fn new(tables: &[Table]) -> Self {
        let bindings = tables.iter().chain([&keys::EVERYWHERE]).copied().flatten();
        Self { lines: bindings.map(keys::Binding::help).collect(), top: 0 }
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

    pub fn draw(&mut self, page: &mut Page) {
        let (theme, screen) = (page.theme, page.buffer.area);
        let is_tall = self.lines.len() + 4 > screen.height.into();
        let count = if is_tall && screen.width >= 78 { 2 } else { 1 };
        let rows = self.lines.len().div_ceil(count);
        let widths = |lines: &[(String, String)]| {
            lines.iter().fold((0, 0), |(keys, text), line| (keys.max(width(&line.0)), text.max(width(&line.1))))
        };
        let columns: Vec<_> = self.lines.chunks(rows).map(|lines| (lines, widths(lines))).collect();
        let wanted = columns.iter().map(|(_, (keys, text))| keys + text + 3).sum::<i32>() - 2;
        let inside = frame::dialog(page, &t!("help-title"), wanted, rows as i32);
        self.top = self.top.min(rows.saturating_sub(inside.height.into()));
        if rows > inside.height.into() {
            frame::footnote(page, inside, &t!("help-more"));
        }
        let mut canvas = page.canvas(inside).scrolled(0, self.top as i32);
        let mut x = 0;
        for (lines, (keys, text)) in columns {
            for (y, line) in (0..).zip(lines) {
                canvas.put(x, y, &line.0, theme.accent());
                canvas.put(x + keys + 1, y, &fit(&line.1, canvas.width() - x - keys - 1), theme.text());
            }
            x += keys + text + 3;
        }
    }
}
