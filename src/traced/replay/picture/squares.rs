//! Grids: a board, or the letters under a path.

use super::scene::Scene;
use crate::run::{Cell, Content, GridKind, Role, Shade, Squares};
use crate::traced::cursor::NameBinding;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::{Matrix, is_blank};
use crate::values::BoardKind;

pub fn of_grid(scene: &Scene, binding: &NameBinding) -> Option<Squares> {
    let step = scene.step;
    let roles = step.roles;
    let grid = Matrix::of(&scene.value(binding))?;
    let is_board = scene.plays(binding, &roles.board);
    let is_read_only = scene.plays(binding, &roles.read_only_grid);
    let kind = if is_board || is_read_only { roles.board_kind } else { None };
    let letters = scene.find(&roles.read_only_grid).and_then(|it| Matrix::of(&scene.value(it)));
    let letters = letters.filter(|it| is_board && (it.cols, it.cells.len()) == (grid.cols, grid.cells.len()));
    // Where -1 marks an empty square, 0 is a move.
    let counts_from_zero = grid.cells.contains(&Datum::Int(-1));
    let is_blank = |value: &Datum| if counts_from_zero { *value == Datum::Int(-1) } else { is_blank(value) };
    let cell = |(spot, value): (usize, &Datum)| {
        let is_written = is_board && step.tracker.moves.has_written(&[spot / grid.cols, spot % grid.cols]);
        let role = if is_written && !is_blank(value) { scene.placed() } else { Role::Plain };
        let cell = match (kind, &letters) {
            (None, Some(letters)) => Cell::new(letters.cells[spot].plain(), role),
            _ if is_blank(value) && (is_board || !matches!(value, Datum::Int(_))) => Cell::default(),
            (Some(BoardKind::Queens), _) => Cell::of(Content::Queen, scene.placed()),
            (Some(BoardKind::Sudoku), _) if !is_written => Cell::new(value.plain(), Role::Given),
            _ if *value == Datum::Bool(true) => Cell::new('●', role),
            _ => Cell::new(value.plain(), role),
        };
        cell.at(spot)
    };
    let cells = grid.cells.iter().enumerate().map(cell).collect();
    let mut squares = Squares { cols: grid.cols, cells, numbered_from: Some(0), ..Squares::default() };
    if let (Some(BoardKind::Sudoku), Some((box_rows, box_cols))) = (kind, grid.boxes()) {
        squares.kind = GridKind::Sudoku { box_rows, box_cols };
    }
    point_at_indexed_square(scene, &mut squares, &binding.name);
    if is_read_only {
        for (item, role) in scene.path_items() {
            if let Some(cell) = pair(&item).and_then(|square| focus_on(&mut squares, square)) {
                cell.role = role;
            }
        }
    }
    for at in scene.just_set(binding) {
        let undone = step.moves().iter().find(|made| is_board && made.is_undo && made.at == at);
        let Some(cell) = at.first_chunk().and_then(|&square| focus_on(&mut squares, square)) else { continue };
        cell.role = if undone.is_some() { Role::Undone } else { Role::Current };
        if let Some(made) = undone
            && cell.text().is_empty()
        {
            cell.content = if roles.has_queens() { Content::Queen } else { Content::Text(made.item.plain()) };
        }
    }
    drop_spare_room(&mut squares, scene.index("n").unwrap_or(0));
    if kind == Some(BoardKind::Queens) {
        squares.mark_attacks();
    }
    Some(squares)
}

/// The square that `board[r][c]` now means is the one being tried.
fn point_at_indexed_square(scene: &Scene, squares: &mut Squares, name: &str) {
    if scene.step.tracker.recursion() == 0 || scene.placed() == Role::Answer {
        return;
    }
    let indexes = scene.step.statements().indexes_of(name);
    let Some(&[row, col]) = indexes.iter().find_map(|names| names.first_chunk()) else { return };
    let (Some(row), Some(col)) = (scene.index(row), scene.index(col)) else { return };
    if let Some(cell) = focus_on(squares, [row, col]) {
        cell.shade = Shade::Related;
        if cell.role == Role::Plain {
            cell.role = Role::Current;
        }
    }
}

/// Of an array that was declared larger than the `n` rows and columns that are used.
fn drop_spare_room(squares: &mut Squares, n: usize) {
    let cols = squares.cols;
    let is_spare = |spot: usize| spot / cols >= n || spot % cols >= n;
    let is_unused = squares.cells.iter().enumerate().all(|(spot, cell)| !is_spare(spot) || cell.text().is_empty());
    if n > 0 && n + 1 < cols.min(squares.cells.len() / cols) && is_unused {
        squares.cells.retain(|cell| cell.spot.is_some_and(|spot| !is_spare(spot)));
        squares.cols = n;
        squares.focus = (squares.focus / cols).min(n - 1) * n + (squares.focus % cols).min(n - 1);
    }
}

/// A row and a column.
pub fn pair(item: &Datum) -> Option<[usize; 2]> {
    if let [row, col] = item.items() { Some([row.index()?, col.index()?]) } else { None }
}

/// The cell at this row and column, which also becomes the one to keep in view.
pub fn focus_on(squares: &mut Squares, [row, col]: [usize; 2]) -> Option<&mut Cell> {
    if row >= squares.cells.len() / squares.cols || col >= squares.cols {
        return None;
    }
    squares.focus = row * squares.cols + col;
    squares.cells.get_mut(squares.focus)
}
