//! A grid of squares: a chessboard, a maze, letters. It takes the largest scale that fits, or else scrolls.

use ratatui::layout::Rect;

use super::overlay::Overlay;
use super::scale::Scale;
use super::square::Square;
use super::trail;
use crate::run::{Content, Squares};
use crate::tui::widgets::{Hits, Page, scroll_to};

pub fn draw(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let room = [i32::from(area.width), i32::from(area.height)];
    let scale = Scale::of(squares, room[0], room[1]);
    let chosen = squares.cells.iter().position(|cell| overlay.is_chosen(cell));
    let place = |index: usize| [index % squares.cols.max(1), index / squares.cols.max(1)].map(|at| at as i32);
    let focus = place(chosen.unwrap_or(squares.focus));
    let spare = [0, 1].map(|axis| room[axis] - scale.margin[axis] - scale.length(axis));
    let corner = [0, 1].map(|axis| (scale.margin[axis] + spare[axis].max(0) / 2).min(room[axis]));
    let scroll =
        [0, 1].map(|axis| scroll_to(scale.start(axis, focus[axis]), scale.length(axis), room[axis] - corner[axis]));
    let window =
        |x: i32, y: i32| Rect::new(area.x + x as u16, area.y + y as u16, area.width - x as u16, area.height - y as u16);

    if let Some(first) = squares.numbered_from {
        let style = |axis: usize, index| if index == focus[axis] { theme.dim() } else { theme.faint() };
        let number = |index: i32| (first as i32 + index).to_string();
        let mut canvas = page.canvas(window(0, corner[1])).scrolled(0, scroll[1]);
        for row in 0..scale.count[1] {
            canvas.put_before(
                corner[0] - 1,
                scale.start(1, row) + (scale.cell[1] - 1) / 2,
                &number(row),
                style(1, row),
            );
        }
        let mut canvas = page.canvas(window(corner[0], 0)).scrolled(scroll[0], 0);
        for col in 0..scale.count[0] {
            canvas.put_within(scale.start(0, col), scale.cell[0], corner[1] - 1, &number(col), style(0, col));
        }
    }

    let mut canvas = page.canvas(window(corner[0], corner[1])).scrolled(scroll[0], scroll[1]);
    let mut hits = Hits::new();
    let has_walls = squares.cells.iter().any(|cell| cell.content == Content::Wall);
    let has_trail = trail::is_drawn(squares, scale, theme) && overlay.heat.is_none();
    // A line would cut notches into squares that share a row.
    let is_chequered = !(has_walls || (has_trail && scale.is_halved));
    let mut in_view = Vec::new();
    for (index, cell) in squares.cells.iter().enumerate() {
        let [col, row] = place(index);
        let x = scale.start(0, col);
        let y = scale.start(1, row);
        if !canvas.on_screen(x, y - 1, scale.cell[0], scale.cell[1] + 1).is_empty() {
            in_view.push(Square { cell, x, y, col, row, scale, is_chequered, has_trail });
            hits.extend(cell.spot.map(|spot| (canvas.on_screen(x, y, scale.cell[0], scale.cell[1]), spot)));
        }
    }
    for square in &in_view {
        square.draw_ground(&mut canvas, theme, overlay);
    }
    if has_trail {
        let filled: Vec<_> = in_view.iter().filter(|square| square.cover(theme, overlay).is_some()).collect();
        trail::draw(&mut canvas, squares, scale, theme, &filled);
    }
    for square in &in_view {
        square.draw_content(&mut canvas, theme, overlay);
    }
    hits
}
