//! Any problem's board, as large as there is room for.

mod squares;
mod strips;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Hits, Page, brief, wrap};
use crate::problems::{Board, Cell, Part, Role, Squares};
use crate::tui::theme::Theme;

/// What is laid over a board, by spot.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// The placements on each spot.
    pub heat: Option<&'a [u64]>,
    pub chosen: Option<usize>,
    pub breakpoints: &'a [usize],
}

impl Overlay<'_> {
    /// A cell's count and colour in the heat map. Counts span many powers of ten, so the scale is logarithmic.
    fn heat(&self, cell: &Cell, theme: Theme) -> Option<(String, Style)> {
        let heat = self.heat?;
        let count = *heat.get(cell.spot?).filter(|&&count| count > 0)?;
        let warm = heat.iter().copied().filter(|&count| count > 0);
        let [coolest, hottest] = [warm.clone().min()?, warm.max()?].map(|count| (count as f64).ln());
        let share = if hottest > coolest { ((count as f64).ln() - coolest) / (hottest - coolest) } else { 0.5 };
        Some((brief(count), theme.heat(share)))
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
        Role::Rejected if cell.text != "✗" => ("✗", " "),
        Role::Undone if cell.text != "↩" => ("↩", " "),
        Role::Duplicate => ("=", " "),
        _ => (" ", " "),
    }
}

fn squares_of(board: &Board) -> Option<&Squares> {
    board.iter().find_map(|part| if let Part::Squares(squares) = part { Some(squares) } else { None })
}

/// The rows that all but the squares take, with `spacing` more after each part.
fn rows_of_the_rest(board: &Board, columns: i32, spacing: i32) -> i32 {
    let rows = |part: &Part| match part {
        Part::Squares(_) => 0,
        Part::Strip(strip) => strips::rows(strip),
        Part::Meter(_) => 1,
        Part::Note(note) => wrap(note, columns - 2).len() as i32,
    };
    board.iter().map(|part| rows(part) + spacing).sum::<i32>() - spacing
}

/// The columns and rows that the board would like, out of those on offer.
pub fn size(board: &Board, columns: i32, rows: i32) -> (i32, i32) {
    let strips = board.iter().any(|part| !matches!(part, Part::Squares(_)));
    let strip_columns = if strips { (columns * 3 / 4).clamp(36, 60).min(columns) } else { 0 };
    // One row more, for a note that comes and goes.
    let rest = rows_of_the_rest(board, strip_columns, 0) + i32::from(strips);
    let (wide, high) =
        squares_of(board).map_or((0, 0), |squares| squares::Scale::of(squares, columns, rows - rest).size());
    (wide.max(strip_columns).min(columns), (high + rest).min(rows))
}

/// Returns where each spot went.
pub fn draw(page: &mut Page, area: Rect, board: &Board, overlay: Overlay) -> Hits<usize> {
    let (columns, rows) = (i32::from(area.width), i32::from(area.height));
    let room = (rows - rows_of_the_rest(board, columns, 0)).max(rows.min(3));
    let square_rows =
        squares_of(board).map_or(0, |squares| squares::Scale::of(squares, columns, room).size().1.min(room));
    let spacing = i32::from(square_rows + rows_of_the_rest(board, columns, 1) <= rows);
    let spare = rows - square_rows - rows_of_the_rest(board, columns, spacing);
    let mut y = if board.len() == 1 { spare / 2 } else { i32::from(spare > 2) }.max(0);
    let titles = strips::title_width(board);
    let mut hits = Hits::new();
    for part in board {
        let below = Rect { y: area.y + y.min(rows) as u16, height: (rows - y).max(0) as u16, ..area };
        y += spacing
            + match part {
                Part::Squares(squares) => {
                    let area = Rect { height: below.height.min(square_rows as u16), ..below };
                    hits.extend(squares::draw(page, area, squares, overlay));
                    square_rows
                }
                Part::Strip(strip) => {
                    hits.extend(strips::draw(page, below, strip, titles, overlay));
                    strips::rows(strip)
                }
                Part::Meter(meter) => {
                    strips::draw_meter(page, below, meter, titles);
                    1
                }
                Part::Note(note) => {
                    let inset = below.inner(ratatui::layout::Margin::new(1, 0));
                    super::frame::paragraph(page, inset, 0, note, page.theme.dim())
                }
            };
    }
    hits
}
