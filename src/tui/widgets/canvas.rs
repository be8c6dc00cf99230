//! A window onto a drawing of any size. Whatever falls outside it is dropped, so no widget can write out of bounds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::text::{glyphs, is_plain, width};

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    /// The point of the drawing that is at the window's top left corner.
    origin: (i32, i32),
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect) -> Self {
        Self { area: area.intersection(buffer.area), buffer, origin: (0, 0) }
    }

    pub fn scrolled(self, x: i32, y: i32) -> Self {
        Self { origin: (x, y), ..self }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    /// Where a rectangle of the drawing is on screen. Empty if it is out of view.
    pub fn on_screen(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let x = x - self.origin.0;
        let y = y - self.origin.1;
        let left = x.clamp(0, self.width());
        let right = (x + width.max(0)).clamp(0, self.width());
        let top = y.clamp(0, self.height());
        let bottom = (y + height.max(0)).clamp(0, self.height());
        Rect::new(self.area.x + left as u16, self.area.y + top as u16, (right - left) as u16, (bottom - top) as u16)
    }

    /// Writes over what is there, keeping its background unless the style has one. Returns the column after the text.
    pub fn put(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let mut write = |glyph: &str, width: i32| {
            let at = self.on_screen(x, y, width, 1);
            if !at.is_empty() && i32::from(at.width) == width {
                self.write_cells(at, glyph, style);
            }
            x += width;
        };
        if is_plain(text) {
            (0..text.len()).for_each(|at| write(&text[at..=at], 1));
        } else {
            glyphs(text).iter().for_each(|(glyph, width)| write(glyph, *width));
        }
        x
    }

    /// The cell behind a wide glyph is marked hidden. It then differs from a real space, and so is drawn again when the
    /// glyph goes: a terminal clears it to its own background, not to ours.
    fn write_cells(&mut self, at: Rect, glyph: &str, style: Style) {
        if self.buffer[at.as_position()].modifier.contains(Modifier::HIDDEN) && at.x > 0 {
            self.buffer[(at.x - 1, at.y)].set_symbol(" ");
        }
        for (column, at) in at.positions().enumerate() {
            let (glyph, style) = if column == 0 { (glyph, style.not_hidden()) } else { (" ", style.hidden()) };
            self.buffer[at].set_symbol(glyph).set_style(style);
        }
        // What is left of a wide glyph that this one cut into.
        if let Some(next) = self.buffer.cell_mut((at.right(), at.y)) {
            next.modifier.remove(Modifier::HIDDEN);
        }
    }

    /// Puts the text so that it ends before column `end`. Returns the column where it begins.
    pub fn put_before(&mut self, end: i32, y: i32, text: &str, style: Style) -> i32 {
        let x = end - width(text);
        self.put(x, y, text, style);
        x
    }

    /// Puts the text in the middle of `room` columns from `x`.
    pub fn put_within(&mut self, x: i32, room: i32, y: i32, text: &str, style: Style) {
        self.put(x + (room - width(text)).div_euclid(2), y, text, style);
    }

    pub fn paint(&mut self, x: i32, y: i32, width: i32, height: i32, style: Style) {
        self.buffer.set_style(self.on_screen(x, y, width, height), style);
    }

    /// Half a row of colour along the first and the last of `height` rows, which makes a tile of those between.
    pub fn tile_rims(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Color) {
        for (y, block) in [(y, "▄"), (y + height - 1, "▀")] {
            self.put(x, y, &block.repeat(width.max(0) as usize), Style::new().fg(colour));
        }
    }

    /// Empties the window.
    pub fn wipe(&mut self, style: Style) {
        for at in self.area.positions() {
            self.buffer[at].reset();
            self.buffer[at].set_style(style);
        }
        // Half of a wide character just outside would run into the window.
        for y in self.area.top()..self.area.bottom() {
            let outside = self.area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| width(cell.symbol()) > 1) {
                cell.set_symbol(" ");
            }
        }
    }
}
