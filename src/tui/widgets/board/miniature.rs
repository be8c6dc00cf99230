//! A chessboard in which a square is a pixel or a few, and if need be several squares share one.

use ratatui::layout::Rect;

use super::pixels;
use crate::run::{Cell, Content, Role, Squares};
use crate::tui::theme::ChessPaint;
use crate::tui::widgets::Page;

/// How many pixels lie along the side of the board, in at most this room.
fn side(squares: &Squares, columns: i32, rows: i32) -> usize {
    let room = columns.min(2 * rows).max(1) as usize;
    let count = squares.cols.max(1);
    if count <= room { room / count * count } else { count.div_ceil(count.div_ceil(room)) }
}

pub fn size(squares: &Squares, columns: i32, rows: i32) -> (i32, i32) {
    let side = side(squares, columns, rows) as i32;
    (side, (side + 1) / 2)
}

/// `None` if only the bare square shows.
fn paint_of(cell: &Cell) -> Option<ChessPaint> {
    match cell.role {
        Role::Plain | Role::Out | Role::Between => None,
        Role::Placed | Role::Given | Role::Answer => (cell.content == Content::Queen).then_some(ChessPaint::Piece),
        Role::Rejected => Some(ChessPaint::Attack),
        role => Some(ChessPaint::Highlight(role)),
    }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares) {
    let theme = page.theme;
    let count = squares.cols;
    let columns = i32::from(area.width);
    let rows = i32::from(area.height);
    let side = side(squares, columns, rows);
    let (wide, high) = size(squares, columns, rows);
    // The rows, or the columns, that a pixel stands for.
    let squares_at = |pixel: i32| {
        let first = pixel as usize * count / side;
        let end = (pixel as usize + 1) * count / side;
        first..end.max(first + 1)
    };
    let colour_at = |x: i32, y: i32| {
        if y as usize >= side {
            return theme.page().bg.unwrap_or_default();
        }
        let cells = squares_at(y).flat_map(|row| &squares.cells[row * count..][squares_at(x)]);
        let is_dark = (squares_at(x).start + squares_at(y).start) % 2 == 1;
        let bare = if is_dark { ChessPaint::SoftDarkSquare } else { ChessPaint::LightSquare };
        theme.chess(cells.filter_map(paint_of).next().unwrap_or(bare))
    };
    pixels::paint(&mut page.canvas(area), [(columns - wide) / 2, (rows - high) / 2], [wide, high], colour_at);
}
