//! The board at one step: the queens, and the line along which one attacks a rejected square.

use super::chessboard::Chessboard;
use super::{Queens, Strategy};
use crate::problem_kit::Moment;
use crate::run::{Board, Cell, Content, Part, Role, Squares};
use crate::search::Kind;
use crate::words::t;

impl<S: Strategy> Queens<S> {
    pub(super) fn picture(&self, moment: Moment) -> Board {
        let board = &self.board;
        let n = board.n;
        let cells = (0..n * n).map(|spot| standing_cell(board, spot, moment).at(spot)).collect();
        let mut squares = Squares { cols: n, cells, numbered_from: Some(0), ..Squares::default() };

        let next_row = moment.frame.map_or(n - 1, |frame| self.row_of(frame).min(n - 1));
        let (row, col) = moment.choice.map_or((next_row, 0), |choice| self.square(choice));
        match (moment.kind, moment.reason) {
            (Kind::Place, _) => squares.put([row, col], Content::Queen, Role::Current),
            (Kind::Undo, _) => squares.put([row, col], Content::Queen, Role::Undone),
            (_, Some(reason)) => draw_rejection(&mut squares, board, [row, col], reason),
            _ if board.is_full() => {
                for row in S::clash(board).into_iter().flatten() {
                    squares.put([row, board.queen_in(row).unwrap_or(0)], Content::Queen, Role::Culprit);
                }
            }
            _ => {}
        }
        if moment.kind != Kind::Start {
            squares.focus = row * n + col;
        }
        squares.mark_attacks();
        if moment.shows_answer() {
            vec![Part::Squares(squares)]
        } else {
            vec![Part::Squares(squares), Part::Note(t!("queens-note-attacked"))]
        }
    }
}

/// A square, apart from what this step does to it.
fn standing_cell(board: &Chessboard, spot: usize, moment: Moment) -> Cell {
    let row = spot / board.n;
    let col = spot % board.n;
    // Only a forgotten undo leaves a column taken with no queen in it.
    let is_stale = board.is_taken(col) && board.attacker(row, col, "column").is_none();
    if board.queen_in(row) == Some(col) {
        Cell::of(Content::Queen, if board.is_given(row) { Role::Given } else { moment.role_of_standing() })
    } else if is_stale {
        Cell::new('×', Role::Out)
    } else {
        Cell::default()
    }
}

fn draw_rejection(squares: &mut Squares, board: &Chessboard, [row, col]: [usize; 2], reason: &str) {
    if let Some((attacker_row, attacker_col)) = board.attacker(row, col, reason) {
        squares.put_line_between([attacker_row, attacker_col], [row, col]);
        squares.put([attacker_row, attacker_col], Content::Queen, Role::Culprit);
    } else if reason == "wipe-out"
        && let Some(later_row) = board.row_wiped_out(row, col)
    {
        for col in 0..board.n {
            squares.put([later_row, col], Content::Text("×".into()), Role::Between);
        }
    }
    squares.put([row, col], Content::Cross, Role::Rejected);
}
