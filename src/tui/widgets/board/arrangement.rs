//! How the parts of a board share its room, from top to bottom.

use ratatui::layout::Rect;

use super::chess::{self, ChessScale};
use super::overlay::Overlay;
use super::parts::{chessboard_of, picture_of};
use super::{bar, graph, miniature, scale, squares, strips, sudoku};
use crate::run::{Board, Part, Squares};
use crate::tui::widgets::{Hits, Page};

const NARROWEST_STRIP: i32 = 34;
const WIDEST_STRIP: i32 = 56;
/// A picture that scrolls keeps at least this many rows.
const LEAST_PICTURE_ROWS: i32 = 3;

#[derive(Clone, Copy, Default)]
struct Arrangement {
    picture_columns: i32,
    picture_rows: i32,
    /// Strips are drawn as tiles, three rows high.
    tiles: bool,
    /// Empty rows between two parts.
    spacing: i32,
}

impl Arrangement {
    /// The most generous that fits, or else the smallest.
    fn of(board: &Board, columns: i32, rows: i32, tiles_allowed: bool) -> Self {
        let picture = picture_of(board);
        let rows_for_picture = rows - Self::default().rows(board);
        let (picture_columns, picture_rows) =
            picture.map_or((0, 0), |part| picture_size(part, columns, rows_for_picture));
        let smallest = Self { picture_columns, picture_rows, tiles: false, spacing: 0 };
        let tiles =
            tiles_allowed && picture.is_none() && columns >= strips::input_columns(board, 1).max(NARROWEST_STRIP);
        let generous =
            [Self { tiles, spacing: 1, ..smallest }, Self { tiles, ..smallest }, Self { spacing: 1, ..smallest }];
        generous.into_iter().find(|arrangement| arrangement.rows(board) <= rows).unwrap_or(smallest)
    }

    /// `None` for a part that is drawn elsewhere.
    fn rows_of(self, part: &Part) -> Option<i32> {
        match part {
            Part::Squares(_) | Part::Graph(_) => Some(self.picture_rows),
            Part::Bar(_) => Some(if self.tiles { 3 } else { 1 }),
            Part::Strip(strip) => Some(strips::rows(strip, self.tiles)),
            Part::Meter(_) => Some(1),
            Part::Note(_) => None,
        }
    }

    fn rows(self, board: &Board) -> i32 {
        let with_spacing = board.iter().filter_map(|part| self.rows_of(part)).map(|rows| rows + self.spacing);
        with_spacing.sum::<i32>() - self.spacing
    }
}

fn picture_size(picture: &Part, columns: i32, rows: i32) -> (i32, i32) {
    match picture {
        Part::Squares(squares) if squares.is_chessboard() => match ChessScale::of(squares, columns, rows) {
            Some(scale) => scale.size(),
            None => miniature::size(squares, columns, rows),
        },
        Part::Squares(squares) if squares.boxes().is_some() => {
            let scale = sudoku::Scale::largest(squares, columns, rows).widened(sudoku::marks_to_hold(squares), columns);
            // A column of air on each side, unless the screen is too small even for a row of numbers.
            let air = if scale.top_margin() > 0 && scale.width() + 2 <= columns { 2 } else { 0 };
            (scale.width() + air, scale.height())
        }
        Part::Squares(squares) => scale::Scale::of(squares, columns, rows).size(),
        Part::Graph(graph) => graph::Lattice::of(graph, columns, rows).size(),
        _ => (0, 0),
    }
}

/// The columns and rows that the board would like, out of those on offer. It needs more rows if it cannot fit.
pub fn size(board: &Board, columns: i32, rows: i32) -> (i32, i32) {
    let mut strip_columns = 0;
    if board.iter().any(|part| matches!(part, Part::Strip(_))) {
        let wanted = (columns * 3 / 4).max(strips::input_columns(board, 2));
        strip_columns = wanted.clamp(NARROWEST_STRIP, WIDEST_STRIP).min(columns);
    }
    let room = if picture_of(board).is_some() { columns } else { strip_columns };
    let arrangement = Arrangement::of(board, room, rows, true);
    (arrangement.picture_columns.max(strip_columns).min(columns), arrangement.rows(board))
}

/// The board fits without scrolling, and is no miniature.
pub fn fits_in(board: &Board, columns: i32, rows: i32) -> bool {
    let arrangement = Arrangement::of(board, columns, rows, true);
    let is_miniature = chessboard_of(board)
        .is_some_and(|squares| ChessScale::of(squares, columns, arrangement.picture_rows).is_none());
    arrangement.rows(board) <= rows && arrangement.picture_columns <= columns && !is_miniature
}

/// A chessboard is painted, where there is colour to paint with and no heat map in its place.
fn draw_grid(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    if squares.boxes().is_some() {
        return sudoku::draw(page, area, squares, overlay);
    }
    if !squares.is_chessboard() || !page.theme.has_colour() || overlay.heat.is_some() {
        return squares::draw(page, area, squares, overlay);
    }
    match ChessScale::of(squares, area.width.into(), area.height.into()) {
        Some(scale) => chess::draw(page, area, squares, scale, overlay),
        // A cursor needs squares that can be told apart, so then the board scrolls.
        None if overlay.chosen.is_some() || page.theme.ascii => squares::draw(page, area, squares, overlay),
        None => {
            miniature::draw(page, area, squares);
            Hits::new()
        }
    }
}

/// Returns where each spot went.
pub fn draw(page: &mut Page, area: Rect, board: &Board, overlay: Overlay) -> Hits<usize> {
    let rows = i32::from(area.height);
    let mut arrangement = Arrangement::of(board, area.width.into(), rows, page.theme.can_paint());
    let spare = rows - arrangement.rows(board);
    if spare < 0 {
        // The picture scrolls, so that the strips under it stay in view.
        let least = arrangement.picture_rows.min(LEAST_PICTURE_ROWS);
        arrangement.picture_rows = (arrangement.picture_rows + spare).max(least);
    }
    let mut y = if picture_of(board).is_some() { spare.max(0) / 2 } else { i32::from(spare > 1) };
    let titles = strips::title_width(board);
    let mut hits = Hits::new();
    for part in board {
        let Some(high) = arrangement.rows_of(part) else { continue };
        let top = y.min(rows);
        let place = Rect { y: area.y + top as u16, height: high.min(rows - top) as u16, ..area };
        match part {
            Part::Squares(squares) => hits.extend(draw_grid(page, place, squares, overlay)),
            Part::Strip(strip) => hits.extend(strips::draw(page, place, strip, titles, arrangement.tiles, overlay)),
            Part::Graph(graph) => hits.extend(graph::draw(page, place, graph, overlay)),
            Part::Bar(bar) => bar::draw(page, place, bar, titles, arrangement.tiles),
            Part::Meter(meter) => strips::draw_meter(page, place, meter, titles),
            Part::Note(_) => {}
        }
        y += high + arrangement.spacing;
    }
    hits
}
