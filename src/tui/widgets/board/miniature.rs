//! A chessboard too large for a row a square: in half blocks, or failing that with a dot for each queen.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::chess;
use crate::run::{Role, Squares};
use crate::tui::widgets::Page;

/// The bit of each dot in a braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub fn size(squares: &Squares, columns: i32, rows: i32) -> (i32, i32) {
    let count = squares.cols as i32;
    if count <= columns && count <= 2 * rows { (count, (count + 1) / 2) } else { ((count + 1) / 2, (count + 3) / 4) }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares) {
    let (theme, count, room) = (page.theme, squares.cols, [area.width, area.height].map(i32::from));
    let (wide, high) = size(squares, room[0], room[1]);
    let mut canvas = page.canvas(area).scrolled((wide - room[0]).min(0) / 2, (high - room[1]).min(0) / 2);
    let stands_out = |role| !matches!(role, Role::Plain | Role::Out | Role::Between);
    if wide == count as i32 {
        return chess::paint(&mut canvas, [0, 0], [wide, high], |x, y| {
            let place = [x as usize, y as usize];
            match squares.cells.get(place[1] * count + place[0]) {
                Some(cell) if stands_out(cell.role) => theme.role(cell.role).fg.unwrap_or_default(),
                Some(cell) => chess::ground(cell, place, theme),
                None => theme.page().bg.unwrap_or_default(),
            }
        });
    }
    canvas.paint(0, 0, wide, high, theme.inset());
    let mut characters = BTreeMap::new();
    for (index, cell) in squares.cells.iter().enumerate().filter(|(_, cell)| stands_out(cell.role)) {
        let (row, col) = (index / count, index % count);
        let (dots, role) = characters.entry([col as i32 / 2, row as i32 / 4]).or_insert((0, cell.role));
        *dots |= DOTS[row % 4][col % 2];
        *role = if cell.role == Role::Placed { *role } else { cell.role };
    }
    for ([x, y], (dots, role)) in characters {
        canvas.put(x, y, &char::from_u32(0x2800 + dots).unwrap_or(' ').to_string(), theme.role(role).bold());
    }
}
