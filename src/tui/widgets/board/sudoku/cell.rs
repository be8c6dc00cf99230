//! One cell of a sudoku.

use ratatui::style::Style;

use super::candidates::Pencil;
use super::scale::{Lines, Scale};
use crate::run::{Cell, Content, Role, Shade};
use crate::tui::theme::Theme;
use crate::tui::widgets::board::Overlay;
use crate::tui::widgets::board::cell_marks::marks;
use crate::tui::widgets::{Canvas, fit, width};
use crate::words::brief;

pub struct DrawnCell<'a> {
    pub cell: &'a Cell,
    pub row: i32,
    pub col: i32,
    pub scale: Scale,
    pub theme: Theme,
    pub overlay: Overlay<'a>,
}

impl DrawnCell<'_> {
    pub fn x(&self) -> i32 {
        self.scale.start(self.scale.across, self.col)
    }

    pub fn y(&self) -> i32 {
        self.scale.start(self.scale.down, self.row)
    }

    fn columns(&self) -> i32 {
        self.scale.across.cell_length
    }

    fn rows(&self) -> i32 {
        self.scale.down.cell_length
    }

    fn middle_row(&self) -> i32 {
        self.y() + (self.rows() - 1) / 2
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let heat = self.overlay.heat(self.cell, self.theme);
        let fill = self.fill(heat.as_ref().map(|&(_, colour)| colour));
        canvas.paint(self.x(), self.y(), self.columns(), self.rows(), fill.unwrap_or(self.background()));
        // A fill brings its own ink.
        let ink = if fill.is_some() { Style::new() } else { self.theme.role(self.cell.role) };
        if let Some((count, _)) = heat {
            self.draw_heat(canvas, &count, ink);
        } else if self.cell.text().is_empty() {
            self.draw_empty(canvas, fill.is_some());
        } else {
            self.draw_digit(canvas, ink);
        }
        if self.overlay.has_breakpoint(self.cell) {
            canvas.put(self.x(), self.y(), "●", self.theme.role(Role::Rejected));
        }
    }

    /// The colour of a cell that stands out. Whatever else is so, the cursor keeps its own.
    fn fill(&self, heat: Option<Style>) -> Option<Style> {
        if self.overlay.is_chosen(self.cell) {
            return Some(self.theme.filled(Role::Current));
        }
        // Half of a sudoku is placed digits, and so many filled cells would drown the rest.
        let stands_out = matches!(self.cell.role, Role::Current | Role::Undone | Role::Culprit | Role::Rejected);
        if heat.is_none() && stands_out && self.theme.has_colour() && self.cell.content != Content::NoCandidate {
            return Some(self.theme.filled(self.cell.role));
        }
        heat
    }

    fn background(&self) -> Style {
        let box_row = self.row / self.scale.down.cells_in_box;
        let box_col = self.col / self.scale.across.cells_in_box;
        match self.cell.shade {
            Shade::Matching | Shade::Related => self.theme.tint(1),
            // Without lines, only a chequer shows the boxes.
            _ if self.scale.lines == Lines::None && (box_row + box_col) % 2 == 1 => self.theme.tint(0),
            _ => Style::new(),
        }
    }

    fn draw_heat(&self, canvas: &mut Canvas, count: &str, ink: Style) {
        // Counts that touched would read as one number, so then the colours speak alone.
        let would_touch = self.scale.lines != Lines::AroundCells && width(&brief(self.overlay.hottest())) >= 3;
        if self.rows() > 1 {
            canvas.put_within(self.x(), self.columns(), self.middle_row(), self.cell.text(), ink);
        } else if would_touch && self.theme.has_colour() {
            return;
        }
        canvas.put_within(self.x(), self.columns(), self.y() + self.rows() - 1, &fit(count, self.columns()), ink);
    }

    /// What stands to the left and right of its text. A fault's mark comes before the cursor's brackets.
    fn marks(&self) -> (&'static str, &'static str) {
        match marks(self.cell) {
            (" ", " ") if self.overlay.is_chosen(self.cell) => ("[", "]"),
            (left, right) => (left.trim(), right.trim()),
        }
    }

    fn draw_digit(&self, canvas: &mut Canvas, ink: Style) {
        let text = fit(self.cell.text(), self.columns());
        let start = self.x() + (self.columns() - width(&text)) / 2;
        let y = self.middle_row();
        let end = canvas.put(start, y, &text, ink);
        let (left, right) = self.marks();
        canvas.put(start - 1, y, left, ink);
        let end = canvas.put(end, y, right, ink);
        if end + width(&self.cell.note) <= self.x() + self.columns() {
            canvas.put(end, y, &self.cell.note, ink.not_bold());
        }
    }

    fn draw_empty(&self, canvas: &mut Canvas, is_filled: bool) {
        let theme = self.theme;
        let ink = match self.cell.role {
            _ if is_filled => Style::new(),
            Role::Plain => theme.dim(),
            // Pencil marks leave no room for brackets, so without colour they are reversed instead.
            Role::Current | Role::Culprit => theme.filled(self.cell.role),
            role => theme.role(role).not_underlined(),
        };
        let struck_ink = if is_filled { Style::new() } else { theme.role(Role::Rejected).bold() };
        let has_cursor = self.overlay.is_chosen(self.cell);
        let pencil =
            Pencil { candidates: self.cell.candidates(), scale: self.scale, theme, ink, struck_ink, has_cursor };
        if pencil.has_something_to_show() {
            return pencil.draw(canvas, self.x(), self.y());
        }
        let dot = if self.cell.shade == Shade::Related && !theme.has_colour() {
            "•"
        } else if self.scale.lines == Lines::AroundCells {
            " "
        } else {
            "·"
        };
        let middle = self.x() + self.columns() / 2;
        let faint = if is_filled { Style::new() } else { theme.faint() };
        let (left, right) = self.marks();
        canvas.put(middle, self.middle_row(), dot, faint);
        canvas.put(middle - 1, self.middle_row(), left, ink);
        canvas.put(middle + 1, self.middle_row(), right, ink);
    }
}
