//! The last moves of a path that jumps about a grid, as lines between its squares.

use std::collections::HashSet;

use super::pixels;
use super::scale::Scale;
use super::square::Square;
use crate::run::{Role, Squares};
use crate::tui::theme::Theme;
use crate::tui::widgets::Canvas;

/// More lines than this would be a tangle.
const MOVES_DRAWN: usize = 3;
/// The two axes of a `Scale`.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// Lines need colour, and squares of more than one row.
pub fn is_drawn(squares: &Squares, scale: Scale, theme: Theme) -> bool {
    !squares.trail.is_empty() && scale.cell[DOWN] > 1 && theme.can_paint()
}

/// The lines pass behind the squares that are `filled`. The squares' text goes on top.
pub fn draw(canvas: &mut Canvas, squares: &Squares, scale: Scale, theme: Theme, filled: &[&Square]) {
    let Some(ink) = theme.role(Role::Placed).fg else { return };
    // A pixel is half a column by half a row.
    let middle = |square: usize| {
        let col = (square % squares.cols) as i32;
        let row = (square / squares.cols) as i32;
        let text_row = scale.start(DOWN, row) + (scale.cell[DOWN] - 1) / 2;
        [2 * scale.start(ACROSS, col) + scale.cell[ACROSS], 2 * text_row + 1]
    };
    let mut inked = HashSet::new();
    for jump in squares.trail.windows(2).rev().take(MOVES_DRAWN) {
        inked.extend(pixels_between(middle(jump[0]), middle(jump[1])));
    }
    inked.retain(|&[x, y]| !filled.iter().any(|square| square.reaches(x / 2, y / 2)));
    pixels::stamp(canvas, [0, 0], [scale.length(ACROSS), scale.length(DOWN)], ink, |x, y| inked.contains(&[x, y]));
}

fn pixels_between(from: [i32; 2], to: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1);
    let along = move |axis: usize, distance: i32| (from[axis] * (length - distance) + to[axis] * distance) / length;
    (0..=length).map(move |distance| [along(ACROSS, distance), along(DOWN, distance)])
}
