//! Any problem's board, as large as there is room for.

mod bar;
mod chess;
mod graph;
mod large;
mod miniature;
mod pixels;
mod scale;
mod sprites;
mod square;
mod squares;
mod strips;
pub mod sudoku;
mod wires;

use ratatui::layout::Rect;
use ratatui::style::Style;

pub use large::Magnifier;

use super::{Hits, Page};
use crate::run::{Board, Cell, Content, GridKind, Part, Role, Squares};
use crate::tui::theme::Theme;
use crate::words::{brief, grouped};

/// What is laid over a board, by spot.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// The placements on each spot.
    pub heat: Option<&'a [u64]>,
    pub chosen: Option<usize>,
    pub breakpoints: &'a [usize],
}

impl Overlay<'_> {
    /// A cell's count and colour in the heat map.
    fn heat(&self, cell: &Cell, theme: Theme) -> Option<(String, Style)> {
        let count = *self.heat?.get(cell.spot?).filter(|&&count| count > 0)?;
        // Halfway between a linear scale, which suits a small run, and a logarithmic one, which suits a large.
        let count_here = count as f64;
        let hottest = self.hottest() as f64;
        let share = (count_here / hottest + count_here.ln_1p() / hottest.ln_1p()) / 2.0;
        Some((brief(count), theme.heat(share)))
    }

    fn hottest(&self) -> u64 {
        self.heat.into_iter().flatten().copied().max().unwrap_or(0)
    }

    /// The heat map's colours from 1 to the highest count, on the bottom border of the panel.
    pub fn draw_heat_scale(&self, page: &mut Page, inside: Rect) {
        let theme = page.theme;
        let hottest = self.hottest();
        if hottest < 2 || !theme.has_colour() {
            return;
        }
        let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
        let end = canvas.put_before(canvas.width(), 0, &format!(" {} ", grouped(hottest)), theme.text());
        let swatch = |end, level| canvas.put_before(end, 0, "  ", theme.heat((f64::from(level) + 0.5) / 6.0));
        let end = (0..6).rev().fold(end, swatch);
        canvas.put_before(end, 0, " 1 ", theme.text());
    }

    fn has_breakpoint(&self, cell: &Cell) -> bool {
        cell.spot.is_some_and(|spot| self.breakpoints.contains(&spot))
    }

    fn is_chosen(&self, cell: &Cell) -> bool {
        self.chosen.is_some() && cell.spot == self.chosen
    }
}

/// What stands to the left and right of a cell's text, so that no role rests on colour alone.
fn marks(cell: &Cell) -> (&'static str, &'static str) {
    match cell.role {
        Role::Current => ("[", "]"),
        Role::Culprit => ("(", ")"),
        Role::Rejected if !cell.shows_rejection() => ("✗", " "),
        Role::Undone => ("↩", " "),
        Role::Cut => ("✂", " "),
        Role::Duplicate => ("=", " "),
        _ => (" ", " "),
    }
}

/// The part that takes whatever room the others leave.
pub fn picture_of(board: &Board) -> Option<&Part> {
    board.iter().find(|part| matches!(part, Part::Squares(_) | Part::Graph(_)))
}

pub fn chessboard_of(board: &Board) -> Option<&Squares> {
    match picture_of(board) {
        Some(Part::Squares(squares)) if squares.is_chessboard() => Some(squares),
        _ => None,
    }
}

/// A chessboard or a sudoku, which is what its run is watched for.
pub fn is_hero(board: &Board) -> bool {
    matches!(picture_of(board), Some(Part::Squares(squares)) if squares.kind != GridKind::Plain)
}

pub fn is_chess(board: &Board) -> bool {
    chessboard_of(board).is_some()
}

/// At speed, the marks of single steps on a chessboard would only flicker.
pub fn keep_only_queens(board: &mut Board) {
    let Some(Part::Squares(squares)) = board.first_mut() else { return };
    if !squares.is_chessboard() {
        return;
    }
    for cell in &mut squares.cells {
        if !cell.has_standing_queen() {
            cell.content = Content::Empty;
            cell.role = Role::Plain;
        } else if matches!(cell.role, Role::Current | Role::Culprit) {
            cell.role = Role::Placed;
        }
    }
}

/// The remark to write on the border of the board's panel.
pub fn note(board: &Board) -> Option<&str> {
    board.iter().find_map(|part| if let Part::Note(note) = part { Some(&note[..]) } else { None })
}

/// How the parts share a board's rows.
#[derive(Clone, Copy)]
struct Arrangement {
    picture: (i32, i32),
    /// Strips are drawn as tiles, three rows high.
    tiles: bool,
    /// Empty rows between two parts.
    spacing: i32,
    rows: i32,
}

impl Arrangement {
    /// The most generous that fits, or else the smallest.
    fn of(board: &Board, columns: i32, rows: i32, tiles_allowed: bool) -> Self {
        let plan = |tiles, spacing, picture| {
            let mut plan = Self { picture, tiles, spacing, rows: 0 };
            plan.rows = board.iter().filter_map(|part| Some(plan.rows_of(part)? + spacing)).sum::<i32>() - spacing;
            plan
        };
        let room = rows - plan(false, 0, (0, 0)).rows;
        let picture = match picture_of(board) {
            Some(Part::Squares(squares)) if squares.is_chessboard() => chess::ChessScale::of(squares, columns, room)
                .map_or_else(|| miniature::size(squares, columns, room), chess::ChessScale::size),
            Some(Part::Squares(squares)) if squares.boxes().is_some() => {
                let scale = sudoku::Scale::largest(squares, columns, room);
                (scale.width(), scale.height())
            }
            Some(Part::Squares(squares)) => scale::Scale::of(squares, columns, room).size(),
            Some(Part::Graph(graph)) => graph::Lattice::of(graph, columns, room).size(),
            _ => (0, 0),
        };
        let tiles = tiles_allowed && columns >= strips::input_columns(board, 1).max(34) && picture_of(board).is_none();
        let plans = [(tiles, 1), (tiles, 0), (false, 1)].map(|(tiles, spacing)| plan(tiles, spacing, picture));
        plans.into_iter().find(|plan| plan.rows <= rows).unwrap_or(plan(false, 0, picture))
    }

    fn rows_of(&self, part: &Part) -> Option<i32> {
        match part {
            Part::Squares(_) | Part::Graph(_) => Some(self.picture.1),
            Part::Bar(_) => Some(if self.tiles { 3 } else { 1 }),
            Part::Strip(strip) => Some(strips::rows(strip, self.tiles)),
            Part::Meter(_) => Some(1),
            Part::Note(_) => None,
        }
    }
}

/// The columns and rows that the board would like, out of those on offer. It needs more rows if it cannot fit.
pub fn size(board: &Board, columns: i32, rows: i32) -> (i32, i32) {
    let has_strips = board.iter().any(|part| matches!(part, Part::Strip(_)));
    let strip_columns = (columns * 3 / 4).max(strips::input_columns(board, 2)).clamp(34, 56).min(columns);
    let strip_columns = if has_strips { strip_columns } else { 0 };
    let plan = Arrangement::of(board, if picture_of(board).is_some() { columns } else { strip_columns }, rows, true);
    (plan.picture.0.max(strip_columns).min(columns), plan.rows)
}

/// The board fits without scrolling, and is no miniature.
pub fn is_whole(board: &Board, columns: i32, rows: i32) -> bool {
    let plan = Arrangement::of(board, columns, rows, true);
    let is_miniature =
        chessboard_of(board).is_some_and(|squares| chess::ChessScale::of(squares, columns, plan.picture.1).is_none());
    plan.rows <= rows && plan.picture.0 <= columns && !is_miniature
}

/// A chessboard is painted, where there is colour to paint with and no heat map in its place.
fn draw_grid(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    if squares.boxes().is_some() {
        return sudoku::draw(page, area, squares, overlay);
    }
    if !squares.is_chessboard() || !page.theme.has_colour() || overlay.heat.is_some() {
        return squares::draw(page, area, squares, overlay);
    }
    match chess::ChessScale::of(squares, area.width.into(), area.height.into()) {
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
    let mut plan = Arrangement::of(board, area.width.into(), rows, page.theme.can_paint());
    // A picture that does not fit scrolls, so that the strips under it stay in view.
    plan.picture.1 = (plan.picture.1 - (plan.rows - rows).max(0)).max(plan.picture.1.min(3));
    let spare = (rows - plan.rows).max(0);
    let mut y = if picture_of(board).is_some() { spare / 2 } else { i32::from(spare > 1) };
    let titles = strips::title_width(board);
    let mut hits = Hits::new();
    for (part, high) in board.iter().filter_map(|part| Some((part, plan.rows_of(part)?))) {
        let top = y.min(rows);
        let place = Rect { y: area.y + top as u16, height: high.min(rows - top) as u16, ..area };
        match part {
            Part::Squares(squares) => hits.extend(draw_grid(page, place, squares, overlay)),
            Part::Strip(strip) => hits.extend(strips::draw(page, place, strip, titles, plan.tiles, overlay)),
            Part::Graph(graph) => hits.extend(graph::draw(page, place, graph, overlay)),
            Part::Bar(bar) => bar::draw(page, place, bar, titles, plan.tiles),
            Part::Meter(meter) => strips::draw_meter(page, place, meter, titles),
            Part::Note(_) => {}
        }
        y += high + plan.spacing;
    }
    hits
}
