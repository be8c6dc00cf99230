//! The board at one step: the queens, and the line along which one attacks a rejected square.

use super::{Queens, Strategy};
use crate::problem_kit::Moment;
use crate::run::{Board, Cell, Part, Role, Squares};
use crate::search::Kind;
use crate::words::t;

pub fn of<S: Strategy>(queens: &Queens<S>, moment: Moment) -> Board {
    let board = &queens.board;
    let n = queens.board.n;
    let cell = |spot: usize| {
        let row = spot / n;
        let col = spot % n;
        // Only a forgotten undo leaves a column taken with no queen in it.
        let stale = board.is_taken(col) && board.attacker(row, col, "column").is_none();
        if board.queen_in(row) == Some(col) {
            Cell::new('♛', if board.is_given(row) { Role::Given } else { moment.role_of_standing() })
        } else if stale {
            Cell::new('×', Role::Out)
        } else {
            Cell::default()
        }
    };
    let mut cells: Vec<_> = (0..n * n).map(|spot| cell(spot).at(spot)).collect();
    let mut draw =
        |row: usize, col: usize, text: char, role| cells[row * n + col] = Cell::new(text, role).at(row * n + col);
    let next_row = moment.frame.map(|frame| queens.row_of(frame)).filter(|&row| row < n);
    let (row, col) = moment.choice.map_or((next_row.unwrap_or(n - 1), 0), |choice| queens.square(choice));
    match (moment.kind, moment.reason) {
        (Kind::Place, _) => draw(row, col, '♛', Role::Current),
        (Kind::Undo, _) => draw(row, col, '↩', Role::Undone),
        (_, Some(reason)) => {
            if let Some((other, other_col)) = board.attacker(row, col, reason) {
                let line = if other_col == col {
                    '│'
                } else if (other < row) == (other_col < col) {
                    '╲'
                } else {
                    '╱'
                };
                for between in other.min(row) + 1..other.max(row) {
                    let moved = if other_col == col { 0 } else { between.abs_diff(row) };
                    draw(between, if other_col < col { col - moved } else { col + moved }, line, Role::Between);
                }
                draw(other, other_col, '♛', Role::Culprit);
            } else if let Some(later) = board.row_wiped_out(row, col).filter(|_| reason == "wipe-out") {
                (0..n).for_each(|col| draw(later, col, '×', Role::Between));
            }
            draw(row, col, '✗', Role::Rejected);
        }
        _ if board.is_full() => {
            for row in S::clash(board).into_iter().flatten() {
                draw(row, board.queen_in(row).unwrap_or(0), '♛', Role::Culprit);
            }
        }
        _ => {}
    }
    let focus = if moment.kind == Kind::Start { 0 } else { row * n + col };
    let mut squares = Squares { cols: n, cells, numbered_from: Some(0), boxes: None, focus };
    squares.mark_attacks();
    let note = (!moment.shows_answer()).then(|| Part::Note(t!("queens-note-attacked")));
    [Part::Squares(squares)].into_iter().chain(note).collect()
}
