//! Finding the parts of a board that its panel treats specially.

use crate::run::{Board, Content, GridKind, Part, Role, Squares};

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

/// Such a board is what people watch the run for, so it gets the most room.
pub fn is_chess_or_sudoku(board: &Board) -> bool {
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
