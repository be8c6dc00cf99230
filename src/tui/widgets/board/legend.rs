//! What is written on the border of a board's panel.

use ratatui::layout::Rect;

use super::arrangement::fits_in;
use super::parts::chessboard_of;
use crate::run::{Board, Part, Shade};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::{fit, marks};

/// The note of a board that is drawn in `area`. On a chessboard it explains the mark of an attacked square, once there
/// is one.
pub fn legend(board: &Board, area: Rect, theme: Theme) -> Row {
    let Some(Part::Note(note)) = board.iter().find(|part| matches!(part, Part::Note(_))) else { return Row::new() };
    // A miniature has no room for the marks.
    let has_marks = fits_in(board, area.width.into(), area.height.into());
    match chessboard_of(board) {
        None => vec![(format!(" {} ", fit(note, i32::from(area.width) - 2)), theme.dim())],
        Some(squares) if has_marks && squares.cells.iter().any(|cell| cell.shade == Shade::Attacked) => {
            marks::attack_legend(note, theme)
        }
        Some(_) => Row::new(),
    }
}
