//! The lines of a sudoku.

use super::scale::{Axis, Lines, Scale};
use crate::tui::theme::Theme;
use crate::tui::widgets::Canvas;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    None,
    Thin,
    Heavy,
}

/// The line that crosses each place along an axis.
fn lines_along(scale: Scale, axis: Axis) -> Vec<Line> {
    let mut lines = vec![Line::None; scale.length(axis) as usize];
    for index in 1..axis.cells {
        let before_cell = scale.start(axis, index) as usize - 1;
        if index % axis.cells_in_box == 0 {
            lines[before_cell] = Line::Heavy;
        } else if scale.lines == Lines::AroundCells {
            lines[before_cell] = Line::Thin;
        }
    }
    if scale.has_outline {
        let last = lines.len() - 1;
        lines[0] = Line::Heavy;
        lines[last] = Line::Heavy;
    }
    lines
}

/// 0 at the start, 2 at the end, and 1 between them.
fn edge(place: usize, length: usize) -> usize {
    match place {
        0 => 0,
        _ if place + 1 == length => 2,
        _ => 1,
    }
}

pub fn draw(canvas: &mut Canvas, theme: Theme, scale: Scale) {
    if scale.lines == Lines::None {
        return;
    }
    let uprights = lines_along(scale, scale.across);
    let levels = lines_along(scale, scale.down);
    for (y, &level) in levels.iter().enumerate() {
        for (x, &upright) in uprights.iter().enumerate() {
            let across = edge(x, uprights.len());
            let down = edge(y, levels.len());
            let glyph = match (upright, level) {
                (Line::None, Line::None) => continue,
                (Line::Thin, Line::None) if theme.ascii => ":",
                (Line::None, Line::Heavy) if theme.ascii => "=",
                (Line::Thin, Line::None) => "│",
                (Line::Heavy, Line::None) => "┃",
                (Line::None, Line::Thin) => "─",
                (Line::None, Line::Heavy) => "━",
                (Line::Thin, Line::Thin) => "┼",
                (Line::Heavy, Line::Thin) => ["┠", "╂", "┨"][across],
                (Line::Thin, Line::Heavy) => ["┯", "┿", "┷"][down],
                (Line::Heavy, Line::Heavy) => [["┏", "┳", "┓"], ["┣", "╋", "┫"], ["┗", "┻", "┛"]][down][across],
            };
            let is_heavy = upright == Line::Heavy || level == Line::Heavy;
            canvas.put(x as i32, y as i32, glyph, if is_heavy { theme.dim() } else { theme.faint() });
        }
    }
}
