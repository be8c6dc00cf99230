//! The row of boards along the way to an answer.

use super::shapes::{CAPTION_SIZE, Drawing, INK, NOTE_SIZE, QUIET, SANS, stroke, text};
use super::squares::squares;
use crate::export::looks::FRUITFUL;
use crate::export::pictures::Snapshot;
use crate::run::{Content, Shade, Squares};
use crate::words::t;

/// About how wide a board is. A sudoku needs more, for its digits.
const CHESSBOARD: i32 = 120;
const SUDOKU: i32 = 200;
/// Between two boards, with an arrow in it.
const GAP: i32 = 26;
const TITLE_HEIGHT: i32 = 30;
const LINE_HEIGHT: i32 = NOTE_SIZE + 5;

pub fn way(snapshots: &[Snapshot]) -> Drawing {
    let title = text(0, CAPTION_SIZE, CAPTION_SIZE, INK, &t!("figure-way"));
    let mut elements = vec![format!(r#"<g font-family="{SANS}" text-anchor="start" font-weight="bold">{title}</g>"#)];
    let mut x = 0;
    let mut bottom = 0;
    for snapshot in snapshots {
        let board = small_board(&snapshot.squares);
        if x > 0 {
            let arrow = format!("M{} {}h14m-5 -5l5 5l-5 5", x + GAP / 2 - 7, TITLE_HEIGHT + board.height / 2);
            elements.push(stroke(&arrow, FRUITFUL, 2.0));
            x += GAP;
        }
        let middle = x + board.width / 2;
        bottom = TITLE_HEIGHT + board.height;
        for line in [t!("figure-way-depth", depth = snapshot.depth), t!("figure-way-step", step = snapshot.step)] {
            bottom += LINE_HEIGHT;
            elements.push(text(middle, bottom, NOTE_SIZE, QUIET, &line));
        }
        let width = board.width;
        elements.extend(board.at(x, TITLE_HEIGHT));
        x += width;
    }
    Drawing { elements, width: x, height: bottom }
}

/// The board, without what would be too small to read.
fn small_board(board: &Squares) -> Drawing {
    let mut board = Squares { numbered_from: None, ..board.clone() };
    for cell in &mut board.cells {
        cell.note.clear();
        cell.shade = Shade::None;
        if matches!(cell.content, Content::Candidates(_)) {
            cell.content = Content::Empty;
        }
    }
    let width = if board.is_chessboard() { CHESSBOARD } else { SUDOKU };
    squares(&board, (width / board.cols.max(1) as i32).max(1))
}
