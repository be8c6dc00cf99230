//! One square of a grid, at whatever scale the grid has.

use ratatui::style::Style;

use super::cell_marks::marks;
use super::overlay::Overlay;
use super::scale::Scale;
use crate::run::{Cell, Content, Role, Shade, Slope};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, fit, width};
use crate::words::brief;

pub struct Square<'a> {
    pub cell: &'a Cell,
    pub x: i32,
    pub y: i32,
    pub col: i32,
    pub row: i32,
    pub scale: Scale,
    /// Walls show where the squares are, so among them they are not.
    pub is_chequered: bool,
    /// Lines show the path, so its squares are not filled.
    pub has_trail: bool,
}

impl Square<'_> {
    /// The background of the square when nothing stands out on it.
    fn ground(&self, theme: Theme) -> Style {
        let high = self.scale.cell[1];
        let dark = (self.col + self.row) % 2 == 1;
        match self.cell.shade {
            Shade::Matching => theme.tint(2),
            Shade::Related => theme.tint(1),
            _ if !self.is_chequered => theme.tint(0),
            _ if high > 1 => theme.tint(usize::from(!dark)),
            _ => Style::new(),
        }
    }

    fn is_filled(&self, theme: Theme) -> bool {
        match self.cell.role {
            Role::Current | Role::Undone | Role::Culprit | Role::Rejected | Role::Cut | Role::Duplicate => {
                theme.has_colour()
            }
            Role::Placed | Role::Answer => !self.has_trail,
            _ => false,
        }
    }

    /// What is painted over the square's own ground. It brings its own ink.
    pub fn cover(&self, theme: Theme, overlay: Overlay) -> Option<Style> {
        match overlay.heat(self.cell, theme) {
            _ if overlay.is_chosen(self.cell) => Some(theme.filled(Role::Plain)),
            Some((_, style)) => Some(style),
            None => self.is_filled(theme).then(|| theme.filled(self.cell.role)),
        }
    }

    /// Some of it lies in this column and row of the canvas.
    pub fn reaches(&self, x: i32, y: i32) -> bool {
        let [wide, high] = self.scale.cell;
        let top = self.y - i32::from(self.scale.is_halved);
        (self.x..self.x + wide).contains(&x) && (top..self.y + high).contains(&y)
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, theme: Theme, overlay: Overlay) {
        if self.cell.content == Content::Wall {
            self.draw_wall(canvas, theme);
        } else {
            self.paint(canvas, theme, self.cover(theme, overlay).unwrap_or(self.ground(theme)));
        }
    }

    pub fn draw_content(&self, canvas: &mut Canvas, theme: Theme, overlay: Overlay) {
        let cell = self.cell;
        if cell.content == Content::Wall {
            return;
        }
        let x = self.x;
        let y = self.y;
        let [wide, high] = self.scale.cell;
        let heat = overlay.heat(cell, theme);
        let middle = y + (high - 1) / 2;
        let cover = self.cover(theme, overlay);
        if self.has_trail && !cell.text().is_empty() {
            // The lines keep clear of the text.
            let clearing = " ".repeat(width(cell.text()) as usize + 2);
            canvas.put_within(x, wide, middle, &clearing, cover.unwrap_or(theme.text().patch(self.ground(theme))));
        }
        let ink = if cover.is_some() { Style::new() } else { theme.role(cell.role) };
        let faint = if cover.is_some() { Style::new() } else { theme.faint() };
        // That would be taken for part of a heat map.
        let shows_attack =
            matches!(cell.content, Content::Line(_)) || (cell.shade == Shade::Attacked && cell.text().is_empty());
        match heat {
            Some((count, _)) if high == 3 && !cell.text().is_empty() && !shows_attack => {
                canvas.put_within(x, wide, middle, cell.text(), ink);
                canvas.put_within(x, wide, y + 2, &count, ink);
            }
            // Counts that touched would read as one number, so then the colours speak alone.
            Some(_) if theme.has_colour() && width(&brief(overlay.hottest())) >= wide => {}
            Some((count, _)) => canvas.put_within(x, wide, middle, &fit(&count, wide), ink),
            None if overlay.heat.is_some() && shows_attack => {}
            None if cell.text().is_empty() => {
                self.draw_empty(canvas, theme, if cell.role == Role::Placed { ink.not_underlined() } else { faint })
            }
            None => self.draw_text(canvas, ink),
        }
        if overlay.has_breakpoint(cell) {
            canvas.put(x, y, "●", theme.role(Role::Rejected));
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas, theme: Theme) {
        let [wide, high] = self.scale.cell;
        if theme.can_paint() {
            return self.paint(canvas, theme, theme.filled(Role::Out));
        }
        for y in self.y..self.y + high {
            canvas.put(self.x, y, &self.cell.text().repeat(wide as usize), theme.faint());
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, left: i32, right: i32, ink: Style) {
        let marks = marks(self.cell);
        let middle = self.y + (self.scale.cell[1] - 1) / 2;
        canvas.put(left, middle, marks.0.trim(), ink);
        canvas.put(right, middle, marks.1.trim(), ink);
    }

    fn draw_text(&self, canvas: &mut Canvas, ink: Style) {
        let text = if self.cell.text() == " " { "␣" } else { self.cell.text() };
        let [wide, high] = self.scale.cell;
        let start = self.x + (wide - width(text)) / 2;
        let middle = self.y + (high - 1) / 2;
        let end = canvas.put(start, middle, text, ink);
        self.draw_marks(canvas, start - 1, end, ink);
        // A stroke runs right across a large square, so that it meets the next.
        if let Content::Line(slope) = self.cell.content
            && high == 3
        {
            let [across, down] = match slope {
                Slope::Level => [1, 0],
                Slope::Upright => [0, 1],
                Slope::Rising => [-2, 1],
                Slope::Falling => [2, 1],
            };
            canvas.put(start - across, middle - down, text, ink);
            canvas.put(start + across, middle + down, text, ink);
        }
    }

    fn draw_empty(&self, canvas: &mut Canvas, theme: Theme, ink: Style) {
        let cell = self.cell;
        let x = self.x;
        let y = self.y;
        let [wide, high] = self.scale.cell;
        let dot = match cell.shade {
            _ if !cell.note.is_empty() => &cell.note,
            Shade::Attacked => "░",
            Shade::Related if !theme.has_colour() => "•",
            _ if theme.has_colour() && high > 1 && self.is_chequered => "",
            _ => "·",
        };
        canvas.put_within(x, wide, y + (high - 1) / 2, dot, ink);
        self.draw_marks(canvas, x, x + wide - 1, ink);
    }

    fn paint(&self, canvas: &mut Canvas, theme: Theme, ground: Style) {
        let x = self.x;
        let y = self.y;
        let [wide, high] = self.scale.cell;
        let colour = match ground.bg {
            Some(colour) if self.scale.is_halved && !theme.ascii => colour,
            _ => return canvas.paint(x, y, wide, high, ground),
        };
        // The row above is shared: its lower half is this square's, and its upper half that of the square above.
        canvas.put(x, y - 1, &"▄".repeat(wide as usize), Style::new().fg(colour));
        canvas.paint(x, y, wide, 1, ground);
        if self.row + 1 == self.scale.count[1] {
            canvas.put(x, y + 1, &"▀".repeat(wide as usize), Style::new().fg(colour));
        } else {
            canvas.paint(x, y + 1, wide, 1, Style::new().bg(colour));
        }
    }
}
