//! The grid at one step: its digits and candidates, and the unit in which a rejected digit repeats.

use super::cells::Cells;
use super::grid_search::Sudoku;
use super::strategy::Strategy;
use crate::problem_kit::Moment;
use crate::run::{Board, Candidates, Cell, Content, GridKind, Part, Role, Shade, Squares};
use crate::search::{Choice, Kind};

pub fn of<S: Strategy>(sudoku: &Sudoku<S>, moment: Moment) -> Board {
    let size = sudoku.cells.size();
    let placed = if moment.shows_answer() { Role::Answer } else { Role::Placed };
    let mut squares = Squares {
        kind: GridKind::Sudoku { box_rows: size.box_rows(), box_cols: size.box_cols() },
        cols: size.side(),
        cells: (0..size.cells()).map(|spot| plain_cell::<S>(&sudoku.cells, spot, placed).at(spot)).collect(),
        numbered_from: Some(1),
        focus: 0,
        ..Squares::default()
    };
    if let Some(frame) = moment.frame
        && frame.first < frame.end
        && !moment.shows_answer()
    {
        add_step(&mut squares, sudoku, moment, moment.choice.unwrap_or(frame.first));
    }
    vec![Part::Squares(squares)]
}

fn plain_cell<S: Strategy>(grid: &Cells, spot: usize, placed: Role) -> Cell {
    let digits = grid.candidates(spot);
    match grid.digits()[spot] {
        0 if digits == 0 => Cell::of(Content::NoCandidate, Role::Rejected),
        0 => {
            let candidates =
                Candidates { digits, struck: 0, pencilled: S::GOES_BY_CANDIDATES, keys: grid.alphabet().keys() };
            Cell::of(Content::Candidates(candidates), Role::Plain)
        }
        digit if grid.is_given(spot) => Cell::new(grid.symbol(digit), Role::Given),
        digit => Cell::new(grid.symbol(digit), placed),
    }
}

/// Marks what the step does with `choice`, or the question that it asks if it has no choice of its own.
fn add_step<S: Strategy>(squares: &mut Squares, sudoku: &Sudoku<S>, moment: Moment, choice: Choice) {
    let grid = &sudoku.cells;
    let (spot, digit) = sudoku.cell_and_digit(choice);
    let tried = |role| Cell::new(grid.symbol(digit), role).at(spot);
    let cells = &mut squares.cells;
    let mut shaded_unit = None;
    if let Some(reason) = moment.reason {
        let (culprit, unit) = grid.clash(spot, digit, reason);
        shaded_unit = unit;
        if culprit == spot {
            cells[spot].role = Role::Rejected;
        } else {
            cells[culprit].role = Role::Culprit;
            cells[spot] = tried(Role::Rejected);
        }
    } else if moment.kind == Kind::Undo {
        cells[spot] = tried(Role::Undone);
    } else if let (Some((unit, _)), None) = (S::asks_where(choice), moment.choice) {
        shaded_unit = Some(unit);
    } else {
        cells[spot].role = Role::Current;
    }
    if let Some(unit) = shaded_unit {
        for peer in grid.cells_in(unit) {
            cells[peer].shade = Shade::Related;
        }
    }
    squares.focus = spot;
}
