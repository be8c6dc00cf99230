//! A chessboard too large for a row a square. It is drawn in half blocks, and if need be several squares share one.

use ratatui::layout::Rect;

use super::chess;
use crate::run::{Cell, Role, Shade, Squares};
use crate::tui::widgets::Page;

/// How many squares lie along the side of a half block.
fn squares_per_block(squares: &Squares, columns: i32, rows: i32) -> usize {
    squares.cols.div_ceil(columns.min(2 * rows).max(1) as usize).max(1)
}

pub fn size(squares: &Squares, columns: i32, rows: i32) -> (i32, i32) {
    let blocks = squares.cols.div_ceil(squares_per_block(squares, columns, rows)) as i32;
    (blocks, (blocks + 1) / 2)
}

/// Of the squares that share a block, the one that ranks highest shows.
fn rank(cell: &Cell) -> u8 {
    match cell.role {
        Role::Plain | Role::Out | Role::Between => u8::from(cell.shade != Shade::Attacked),
        Role::Placed | Role::Given | Role::Answer => 2,
        _ => 3,
    }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares) {
    let theme = page.theme;
    let count = squares.cols;
    let [columns, rows] = [area.width, area.height].map(i32::from);
    let (wide, high) = size(squares, columns, rows);
    let side = squares_per_block(squares, columns, rows);
    chess::paint(&mut page.canvas(area), [(columns - wide) / 2, (rows - high) / 2], [wide, high], |x, y| {
        let place = [x as usize, y as usize];
        let [cols, rows] = place.map(|at| at * side..count.min((at + 1) * side));
        let block = rows.flat_map(|row| &squares.cells[row * count..][cols.clone()]);
        match block.max_by_key(|cell| rank(cell)) {
            Some(cell) if rank(cell) > 1 => theme.role(cell.role).fg.unwrap_or_default(),
            Some(cell) => chess::ground(cell, place, theme),
            None => theme.page().bg.unwrap_or_default(),
        }
    });
}
