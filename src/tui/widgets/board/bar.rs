//! Pieces in a container, drawn to scale: `sack  [ 5 ][2]░░░░│  7 / 9`.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cell_marks::marks;
use crate::run::{Bar, Cell, Role};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Page, fit, width};

/// The columns past the container's end, for a piece that sticks out.
const OVERFLOW: i32 = 4;

pub fn draw(page: &mut Page, area: Rect, bar: &Bar, titles: i32, tiles: bool) {
    let theme = page.theme;
    let middle = i32::from(tiles);
    let mut canvas = page.canvas(area);
    canvas.put(1, middle, &fit(&bar.title, titles - 2), theme.dim());
    // Bars of numbers up to 999 line up, whatever their figures are.
    let figures = (2 * width(&bar.capacity.to_string()) + 3).max(9);
    let length = (canvas.width() - titles - OVERFLOW - figures - 1).clamp(4, 48);
    canvas.put(titles, middle, &"░".repeat(length as usize), theme.faint());
    canvas.put(titles + length, middle, "│", theme.dim());
    canvas.put(titles + length + OVERFLOW + 1, middle, &bar.figures, theme.text());

    let mut total = 0;
    let mut left = 0;
    for (cell, &size) in bar.cells.iter().zip(&bar.sizes) {
        total += i128::from(size);
        let right = (total * i128::from(length) / i128::from(bar.capacity.max(1))).min((length + OVERFLOW).into());
        // Rounding must not hide that a piece sticks out.
        let right = if total > bar.capacity.into() { (right as i32).max(length + 2) } else { right as i32 };
        if right > left {
            draw_piece(&mut canvas, theme, cell, (titles + left, right - left), tiles);
        }
        left = right;
    }
}

/// In the `room` columns from `x`. The first is left free, to part it from the piece before.
fn draw_piece(canvas: &mut Canvas, theme: Theme, cell: &Cell, (x, room): (i32, i32), tiles: bool) {
    let gap = i32::from(room > 1);
    let middle = i32::from(tiles);
    canvas.put(x, middle, &" ".repeat(room as usize), Style::new());
    let x = x + gap;
    let wide = room - gap;
    let style = match cell.role {
        Role::Plain => theme.text().patch(theme.tint(2)),
        role => theme.filled(role),
    };
    if tiles && let Some(colour) = style.bg {
        canvas.tile_rims(x, 0, wide, 3, colour);
    }
    // Bars in rows that touch would run together without a line.
    canvas.paint(x, middle, wide, 1, if tiles { style } else { style.underlined() });
    let (before, after) = marks(cell);
    let texts = [format!("{}{}{}", before.trim(), cell.text(), after.trim()), cell.text().to_owned()];
    if let Some(text) = texts.iter().find(|text| width(text) <= wide) {
        canvas.put_within(x, wide, middle, text, style);
    }
}
