//! Queens that are kept in no grid: as a column for each row, pairs of a row and a column, the rows as texts, or each
//! call's loop variable.

use super::scene::{Scene, role_of};
use super::squares::{focus_on, pair};
use crate::run::{Cell, Content, Role, Squares};
use crate::traced::log::Datum;
use crate::traced::replay::matrix::is_blank;
use crate::traced::replay::path::columns;
use crate::traced::replay::roles::Growth;
use crate::traced::replay::step::Step;

const LARGEST_CHESSBOARD: usize = 64;

pub fn of_path(scene: &Scene) -> Option<Squares> {
    let Step { cursor, roles, tracker, .. } = scene.step;
    if !roles.has_queens() {
        return None;
    }
    let n = side(scene.step).filter(|n| (1..=LARGEST_CHESSBOARD).contains(n))?;
    let queens = match columns(cursor, roles, tracker.recursion()) {
        Some(columns) => of_loop_variables(scene, columns),
        None if roles.path.is_some() => scene.path_items(),
        None if roles.board.is_some() => Vec::new(),
        None => return None,
    };
    // Code that counts its rows from 1 counts its columns so too.
    let first = if let Growth::Slots { first, .. } = roles.growth { first } else { 0 };
    let cells = (0..n * n).map(|spot| Cell::default().at(spot)).collect();
    let mut squares = Squares { cols: n, cells, numbered_from: Some(first), ..Squares::default() };
    for (row, (queen, role)) in queens.into_iter().enumerate() {
        if let Some(cell) = square_of(&queen, first + row).and_then(|square| focus_on(&mut squares, square)) {
            cell.content = Content::Queen;
            cell.role = role;
        }
    }
    squares.mark_attacks();
    Some(squares)
}

/// The entry's first argument, or else a variable called `n`.
fn side(step: Step) -> Option<usize> {
    let cursor = step.cursor;
    let given = cursor.frames().first()?.arguments.first().and_then(|(_, n)| n.index());
    given.or_else(|| ["n", "N"].iter().find_map(|name| cursor.value(cursor.named(name)?).index()))
}

/// The square of the queen that the path holds for this row.
fn square_of(queen: &Datum, row: usize) -> Option<[usize; 2]> {
    match queen {
        Datum::Int(_) => Some([row, queen.index()?]),
        _ => pair(queen).or_else(|| Some([row, queen.parts().iter().position(|square| !is_blank(square))?])),
    }
}

/// The running call's column has a queen only while that call has placed one.
fn of_loop_variables(scene: &Scene, columns: Vec<Datum>) -> Vec<(Datum, Role)> {
    let tracker = scene.step.tracker;
    let last = match scene.step.moves().first() {
        Some(made) => Some(role_of(made)),
        None => tracker.has_chosen().then(|| scene.placed()),
    };
    let above = std::iter::repeat_n(scene.placed(), tracker.recursion().saturating_sub(1));
    columns.into_iter().zip(above.chain(last)).collect()
}
