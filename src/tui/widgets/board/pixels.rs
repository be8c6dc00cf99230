//! Pictures made of block characters, which are finer than the terminal's cells.

use ratatui::style::{Color, Style};

use crate::tui::widgets::Canvas;

/// By their quarters: 1 is the upper left, 2 the upper right, 4 the lower left and 8 the lower right.
const QUARTERS: [&str; 16] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// Fills some cells with pixels of any colour. A pixel is a column by half a row, which is about square.
pub fn paint(canvas: &mut Canvas, [left, top]: [i32; 2], [columns, rows]: [i32; 2], pixel: impl Fn(i32, i32) -> Color) {
    for y in 0..rows {
        for x in 0..columns {
            let upper = pixel(x, 2 * y);
            let lower = pixel(x, 2 * y + 1);
            canvas.put(left + x, top + y, if upper == lower { " " } else { "▄" }, Style::new().bg(upper).fg(lower));
        }
    }
}

/// Draws a shape in one colour over the background that is there. A pixel is half a column by half a row.
pub fn stamp(
    canvas: &mut Canvas,
    [left, top]: [i32; 2],
    [columns, rows]: [i32; 2],
    ink: Color,
    is_inked: impl Fn(i32, i32) -> bool,
) {
    for y in 0..rows {
        for x in 0..columns {
            let quarter = |across, down| usize::from(is_inked(2 * x + across, 2 * y + down));
            match quarter(0, 0) + 2 * quarter(1, 0) + 4 * quarter(0, 1) + 8 * quarter(1, 1) {
                0 => {}
                // A background fills its cell in any font, and a full block may not.
                15 => canvas.paint(left + x, top + y, 1, 1, Style::new().bg(ink)),
                quarters => _ = canvas.put(left + x, top + y, QUARTERS[quarters], Style::new().fg(ink)),
            }
        }
    }
}
