//! Rows of items drawn large enough for the back of a classroom: each item is a tile, with its text in pixels.

use font8x8::{BASIC_FONTS, UnicodeFonts};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::cell_marks::marks;
use super::overlay::Overlay;
use super::{pixels, strips};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page, fit, width};

/// The side of a letter, in pixels. A pixel is a column by half a row.
const LETTER: i32 = 8;
const LONGEST_TITLE: i32 = 24;

/// How many times its size each pixel is drawn. At 0, a tile holds ordinary text.
#[derive(Clone, Copy)]
pub struct Magnifier {
    times: i32,
    titles: i32,
}

fn letters(text: &str) -> Option<Vec<[u8; 8]>> {
    text.chars().map(|letter| BASIC_FONTS.get(letter)).collect()
}

/// Paints a tile with its text in the middle. False, with nothing drawn, if the font lacks a letter.
fn paint_text(canvas: &mut Canvas, at: [i32; 2], size: [i32; 2], text: &str, times: i32, colours: [Color; 2]) -> bool {
    let Some(letters) = letters(text) else { return false };
    // The font leaves a letter's last column and row empty.
    let left = (size[0] - (letters.len() as i32 * LETTER - 1) * times + 1) / 2;
    let top = (size[1] * 2 - (LETTER - 1) * times) / 2;
    let is_inked = |x: i32, y: i32| {
        if x < left || y < top {
            return false;
        }
        let column = (x - left) / times;
        let row = (y - top) / times;
        let bits = letters.get((column / LETTER) as usize).and_then(|letter| letter.get(row as usize));
        bits.is_some_and(|bits| bits >> (column % LETTER) & 1 == 1)
    };
    let [paper, ink] = colours;
    pixels::paint(canvas, at, size, |x, y| if is_inked(x, y) { ink } else { paper });
    true
}

impl Magnifier {
    /// The largest at which all of a board fits. `None` unless it is only rows of items, and there is colour for tiles.
    pub fn of(board: &Board, area: Rect, theme: Theme) -> Option<Self> {
        if !theme.can_paint() {
            return None;
        }
        let title = |part: &Part| match part {
            Part::Strip(strip) => Some(width(&strip.title)),
            Part::Meter(meter) => Some(width(&meter.title)),
            Part::Note(_) => Some(0),
            _ => None,
        };
        let titles = board.iter().map(title).collect::<Option<Vec<_>>>()?.into_iter().max()?.min(LONGEST_TITLE) + 3;
        let fits = |it: &Self| it.columns(board) <= area.width.into() && it.rows(board) <= area.height.into();
        (0..=3).rev().map(|times| Self { times, titles }).find(fits)
    }

    fn tile(self, cell: &Cell) -> [i32; 2] {
        let high = if self.times == 0 { 3 } else { LETTER / 2 * self.times + 1 };
        match cell.role {
            Role::Between => [1, high],
            _ if self.times == 0 => [width(cell.text()) + 6, high],
            _ => [(cell.text().chars().count().max(1) as i32 * LETTER + 3) * self.times, high],
        }
    }

    fn rows_of(self, part: &Part) -> i32 {
        match part {
            Part::Strip(strip) => {
                self.tile(&Cell::default())[1] + i32::from(self.times > 0) + strips::rows(strip, false) - 1
            }
            Part::Meter(_) => 2,
            _ => 0,
        }
    }

    fn rows(self, board: &Board) -> i32 {
        board.iter().map(|part| self.rows_of(part)).sum::<i32>() - i32::from(self.times > 0)
    }

    fn columns(self, board: &Board) -> i32 {
        let row = |part: &Part| part.cells().iter().map(|cell| self.tile(cell)[0] + 2).sum::<i32>();
        self.titles + board.iter().map(row).max().unwrap_or(0)
    }

    /// Draws `board` in the middle of the area, where `largest` would go, so that it holds still. Returns where each
    /// spot went, or `None`, with nothing drawn, if this board is too wide after all.
    pub fn draw(
        self,
        page: &mut Page,
        area: Rect,
        [board, largest]: [&Board; 2],
        overlay: Overlay,
    ) -> Option<Hits<usize>> {
        let room = [area.width, area.height].map(i32::from);
        let left = (room[0] - self.columns(largest).max(self.columns(board))) / 2;
        let mut y = (room[1] - self.rows(largest).max(self.rows(board))) / 2;
        if left < 0 || y < 0 || overlay.heat.is_some() {
            return None;
        }
        let mut hits = Hits::new();
        for part in board {
            let place = page.canvas(area).on_screen(left, y, room[0], self.rows_of(part));
            match part {
                Part::Strip(strip) => hits.extend(self.draw_strip(page, place, strip, overlay)),
                Part::Meter(meter) => strips::draw_meter(page, place, meter, self.titles),
                _ => {}
            }
            y += self.rows_of(part);
        }
        Some(hits)
    }

    fn draw_strip(self, page: &mut Page, area: Rect, strip: &Strip, overlay: Overlay) -> Hits<usize> {
        let theme = page.theme;
        let middle = self.tile(&Cell::default())[1] / 2;
        let mut canvas = page.canvas(area);
        canvas.put(1, middle, &fit(&strip.title, self.titles - 3), theme.strong());
        let mut x = self.titles;
        let mut hits = Hits::new();
        for cell in &strip.cells {
            let [wide, high] = self.tile(cell);
            let style =
                if overlay.is_chosen(cell) { theme.filled(Role::Plain) } else { strips::tile_style(cell, theme) };
            let colours = [style.bg, style.fg].map(Option::unwrap_or_default);
            if cell.role == Role::Between {
                for y in 0..high {
                    canvas.put(x, y, "┃", theme.role(cell.role));
                }
            } else if self.times > 0 && paint_text(&mut canvas, [x, 0], [wide, high], cell.text(), self.times, colours)
            {
                canvas.put(x, 0, marks(cell).0.trim_matches([' ', '[', '(']), style);
            } else {
                canvas.tile_rims(x, 0, wide, high, colours[0]);
                canvas.paint(x, 1, wide, high - 2, style);
                canvas.put_within(x, wide, middle, &strips::text(cell), style);
            }
            canvas.put_within(x, wide, high, &cell.note, theme.text());
            if overlay.has_breakpoint(cell) {
                canvas.put(x - 1, 0, "●", theme.role(Role::Rejected));
            }
            hits.extend(cell.spot.map(|spot| (canvas.on_screen(x, 0, wide, high), spot)));
            x += wide + 2;
        }
        hits
    }
}
