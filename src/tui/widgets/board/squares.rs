//! A grid of squares: a chessboard, a sudoku, letters. It takes the largest scale that fits, or else scrolls.

use ratatui::layout::Rect;

use super::Overlay;
use super::scale::Scale;
use super::square::Square;
use crate::run::{Content, Shade, Squares};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page, scroll_to};

pub fn draw(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let room = [i32::from(area.width), i32::from(area.height)];
    let scale = Scale::of(squares, room[0], room[1]);
    let scale = if theme.has_colour() { scale } else { scale.with_lines(squares.boxes()) };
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
        for col in (0..scale.count[0]).filter(|_| scale.margin[1] > 0) {
            canvas.put_within(scale.start(0, col), scale.cell[0], corner[1] - 1, &number(col), style(0, col));
        }
    }

    let mut canvas = page.canvas(window(corner[0], corner[1])).scrolled(scroll[0], scroll[1]);
    if let Some(boxes) = squares.boxes() {
        draw_lines(&mut canvas, theme, scale, [boxes.1 as i32, boxes.0 as i32]);
        join_shading(&mut canvas, theme, scale, squares);
    }
    let mut hits = Hits::new();
    let has_walls = squares.cells.iter().any(|cell| cell.content == Content::Wall);
    for (index, cell) in squares.cells.iter().enumerate() {
        let [col, row] = place(index);
        let x = scale.start(0, col);
        let y = scale.start(1, row);
        if !canvas.on_screen(x, y - 1, scale.cell[0], scale.cell[1] + 1).is_empty() {
            Square { cell, x, y, col, row, scale, boxes: squares.boxes(), has_walls }.draw(&mut canvas, theme, overlay);
            hits.extend(cell.spot.map(|spot| (canvas.on_screen(x, y, scale.cell[0], scale.cell[1]), spot)));
        }
    }
    hits
}

/// Shades the lines between shaded cells too, so that a row or a box is one band.
fn join_shading(canvas: &mut Canvas, theme: Theme, scale: Scale, squares: &Squares) {
    let is_shaded = |col: i32, row: i32| {
        col < scale.count[0]
            && squares.cells.get((row * scale.count[0] + col) as usize).is_some_and(|cell| cell.shade == Shade::Related)
    };
    for (col, row) in (0..scale.count[1]).flat_map(|row| (0..scale.count[0]).map(move |col| (col, row))) {
        for (across, down) in [(1, 0), (0, 1), (1, 1)] {
            if [(0, 0), (across, 0), (0, down), (across, down)].iter().all(|(x, y)| is_shaded(col + x, row + y)) {
                let x = scale.start(0, col);
                let y = scale.start(1, row);
                let end = [scale.start(0, col + across) + scale.cell[0], scale.start(1, row + down) + scale.cell[1]];
                canvas.paint(x, y, end[0] - x, end[1] - y, theme.tint(1));
            }
        }
    }
}

/// The lines of a sudoku. Those around a box are heavy when there are others.
fn draw_lines(canvas: &mut Canvas, theme: Theme, scale: Scale, boxes: [i32; 2]) {
    let Some(between) = scale.between_lines else { return };
    let lines = |axis: usize| -> Vec<(i32, bool)> {
        let ends = 1 - scale.frame()..scale.count[axis] + scale.frame();
        let indexes = ends.filter(|index| index % between[axis] == 0);
        indexes.map(|index| (scale.start(axis, index) - 1, index % boxes[axis] == 0)).collect()
    };
    let columns = lines(0);
    let rows = lines(1);
    let framed = scale.frame() == 1;
    let right = scale.length(0) - 1;
    let bottom = scale.length(1) - 1;
    for y in 0..=bottom {
        let row = rows.iter().find(|line| line.0 == y).map(|line| line.1);
        for x in 0..=right {
            let column = columns.iter().find(|line| line.0 == x).map(|line| line.1);
            let glyph = match (column.map(|heavy| heavy && framed), row.map(|heavy| heavy && framed)) {
                (None, None) => continue,
                (Some(heavy), None) => ['│', '┃'][usize::from(heavy)],
                (None, Some(heavy)) => ['─', '━'][usize::from(heavy)],
                (Some(down), Some(across)) => {
                    let edge = |at, last| if at == 0 { 0 } else { 1 + usize::from(at == last) };
                    let crossings = match (down, across) {
                        (true, true) => [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']],
                        (true, false) => [['┠', '╂', '┨']; 3],
                        (false, true) => [['┯'; 3], ['┿'; 3], ['┷'; 3]],
                        (false, false) => [['┼'; 3]; 3],
                    };
                    crossings[edge(y, bottom)][edge(x, right)]
                }
            };
            let heavy = framed && (column == Some(true) || row == Some(true));
            canvas.put(x, y, &glyph.to_string(), if heavy { theme.dim() } else { theme.faint() });
        }
    }
}
