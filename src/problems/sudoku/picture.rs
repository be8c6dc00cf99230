//! The grid at one step: its digits and candidates, and the unit in which a rejected digit repeats.

use super::{Strategy, Sudoku};
use crate::problem_kit::{Moment, strips};
use crate::run::{Board, Candidates, Cell, Content, GridKind, Part, Role, Shade, Squares};
use crate::search::Kind;
use crate::words::t;

pub fn of<S: Strategy>(sudoku: &Sudoku<S>, moment: Moment) -> Board {
    let grid = &sudoku.cells;
    let size = sudoku.cells.size();
    let placed = if moment.shows_answer() { Role::Answer } else { Role::Placed };
    let empty = |spot: usize| {
        let candidates =
            Candidates { digits: grid.candidates(spot), alphabet: grid.alphabet(), ..Candidates::default() };
        Cell::of(Content::Candidates(candidates), Role::Plain)
    };
    let cell = |spot: usize| match grid.digits()[spot] {
        0 if grid.candidates(spot) == 0 => Cell::of(Content::NoCandidate, Role::Rejected),
        0 if !S::COUNTS_CANDIDATES => empty(spot),
        0 => empty(spot).noted(strips::raised(grid.candidate_count(spot))),
        digit => Cell::new(grid.symbol(digit), if grid.is_given(spot) { Role::Given } else { placed }),
    };
    let mut cells: Vec<_> = (0..size.cells()).map(|spot| cell(spot).at(spot)).collect();
    let mut focus = 0;
    if let Some(frame) = moment.frame.filter(|frame| frame.first < frame.end && !moment.shows_answer()) {
        let (spot, digit) = sudoku.cell_and_digit(moment.choice.unwrap_or(frame.first));
        let clash = moment.reason.map(|reason| grid.clash(spot, digit, reason));
        let asked = S::asks_where(frame.first).map(|(unit, _)| unit).filter(|_| moment.choice.is_none());
        for peer in clash.and_then(|(_, unit)| unit).or(asked).into_iter().flat_map(|unit| grid.cells_in(unit)) {
            cells[peer].shade = Shade::Related;
        }
        let tried = |role| Cell::new(grid.symbol(digit), role).at(spot);
        match (moment.kind, clash) {
            (_, Some((culprit, _))) if culprit == spot => cells[spot].role = Role::Rejected,
            (_, Some((culprit, _))) => (cells[culprit].role, cells[spot]) = (Role::Culprit, tried(Role::Rejected)),
            (Kind::Undo, _) => cells[spot] = tried(Role::Undone),
            _ if asked.is_none() => cells[spot].role = Role::Current,
            _ => {}
        }
        focus = spot;
    }
    let kind = GridKind::sudoku(size);
    let squares = Part::Squares(Squares { kind, cols: size.side(), cells, numbered_from: Some(1), focus });
    let note = (S::COUNTS_CANDIDATES && !moment.shows_answer()).then(|| Part::Note(t!("sudoku-note-counts")));
    [squares].into_iter().chain(note).collect()
}
