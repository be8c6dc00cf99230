//! Grids: a board with what lies under it, or the letters under a path.

use super::scene::Scene;
use crate::run::{Cell, Content, GridKind, Role, Shade, Squares};
use crate::traced::cursor::NameBinding;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::{Matrix, is_blank};
use crate::traced::replay::step::Step;
use crate::values::BoardKind;

/// Stands in a square that is marked, and has nothing else to show.
const MARK: &str = "●";

pub fn of_grid(scene: &Scene, binding: &NameBinding) -> Option<Squares> {
    let roles = scene.step.roles;
    let grid = roles.grid.part_in_use(&scene.value(binding))?;
    let is_board = scene.plays(binding, &roles.board);
    let is_read_only = scene.plays(binding, &roles.read_only_grid);
    let cells = if is_board { cells_of_board(scene, &grid) } else { grid.cells.iter().map(plain_cell).collect() };
    let numbered_from = Some(grid.area.first);
    let mut squares = Squares { cols: grid.cols, cells, numbered_from, ..Squares::default() };
    for (index, cell) in squares.cells.iter_mut().enumerate() {
        let [row, col] = grid.square(index);
        cell.spot = Some(row * roles.grid.cols.max(grid.area.end[1]) + col);
    }
    if is_read_only {
        mark_path(scene, &mut squares, &binding.name);
    }
    point_at_indexed_square(scene, &mut squares, &binding.name);
    mark_this_step(scene, &mut squares, binding);
    match (roles.board_kind, grid.boxes()) {
        (Some(BoardKind::Queens), _) if is_board => squares.mark_attacks(),
        (Some(BoardKind::Sudoku), Some((box_rows, box_cols))) if is_board => {
            squares.kind = GridKind::Sudoku { box_rows, box_cols };
        }
        _ => {}
    }
    Some(squares)
}

fn plain_cell(value: &Datum) -> Cell {
    match value {
        Datum::Bool(true) => Cell::new(MARK, Role::Plain),
        Datum::Int(_) => Cell::new(value.plain(), Role::Plain),
        _ if is_blank(value) => Cell::default(),
        _ => Cell::new(value.plain(), Role::Plain),
    }
}

fn cells_of_board(scene: &Scene, grid: &Matrix) -> Vec<Cell> {
    let Step { roles, tracker, .. } = scene.step;
    let under = scene.find(&roles.read_only_grid).map(|binding| scene.value(binding));
    let under = under.filter(|under| under.items().len() == roles.grid.declared_rows);
    let under = under.and_then(|under| Matrix::within(&under, grid.area));
    let cell = |(index, value): (usize, &Datum)| {
        let written = tracker.moves.written_at(&grid.square(index));
        let mut cell = match roles.board_kind {
            Some(_) if is_blank(value) => return Cell::default(),
            Some(BoardKind::Queens) => return Cell::of(Content::Queen, scene.placed()),
            Some(BoardKind::Sudoku) => {
                return Cell::new(value.plain(), if written.is_some() { scene.placed() } else { Role::Given });
            }
            None => content_of(scene, value, written.map(|it| &it.old), under.as_ref().map(|it| &it.cells[index])),
        };
        match written {
            Some(written) if tracker.answers.is_enough || written.is_by_an_open_call(&tracker.tree) => {
                cell.role = scene.placed();
            }
            // A call that has returned left it so.
            Some(written) => {
                if cell.text() == written.old.plain() {
                    cell.content = Content::Text(format!("{}→{}", cell.text(), value.plain()));
                }
                cell.role = Role::Given;
                cell.shade = Shade::Matching;
            }
            None => {}
        }
        cell
    };
    grid.cells.iter().enumerate().map(cell).collect()
}

/// A marker says only that the search has been here, so what it hides is shown in its place.
fn content_of(scene: &Scene, value: &Datum, overwritten: Option<&Datum>, under: Option<&Datum>) -> Cell {
    let grid = &scene.step.roles.grid;
    let is_empty = grid.empty.as_ref() == Some(value);
    let is_marker = grid.marker.as_ref() == Some(value);
    let hidden = match (under, overwritten) {
        (Some(under), _) if is_empty || is_marker => under,
        (None, Some(old)) if is_marker => old,
        _ if is_empty => return Cell::default(),
        _ if *value == Datum::Bool(true) => return Cell::new(MARK, Role::Plain),
        _ => return Cell::new(value.plain(), Role::Plain),
    };
    if is_marker && (is_blank(hidden) || grid.empty.as_ref() == Some(hidden)) {
        Cell::new(MARK, Role::Plain)
    } else if !grid.has_walls {
        Cell::new(hidden.plain(), Role::Plain)
    } else if is_blank(hidden) {
        Cell::default()
    } else {
        Cell::of(Content::Wall, Role::Given)
    }
}

/// The squares that the path holds. With no path, those that the open calls are at.
fn mark_path(scene: &Scene, squares: &mut Squares, name: &str) {
    let step = scene.step;
    let mut on_path: Vec<_> = scene.path_items().iter().filter_map(|(item, role)| Some((pair(item)?, *role))).collect();
    if step.roles.path.is_none() {
        let callers = (0..step.tracker.search_depth()).filter(|&depth| step.tracker.is_search_call(depth));
        on_path.extend(callers.filter_map(|depth| Some((indexed_square(step, name, depth)?, scene.placed()))));
    }
    for (square, role) in on_path {
        let Some(cell) = focus_on(squares, square) else { continue };
        cell.role = role;
        if cell.text().is_empty() {
            cell.content = Content::Text(MARK.into());
        }
    }
}

/// The square that `board[r][c]` means in the call at this depth.
fn indexed_square(step: Step, name: &str, depth: usize) -> Option<[usize; 2]> {
    let [row, col] = step.statements().indexes_of(name).find_map(<[String]>::first_chunk)?;
    Some([step.cursor.value_at(depth, row)?.index()?, step.cursor.value_at(depth, col)?.index()?])
}

/// That of the running call is the one being tried.
fn point_at_indexed_square(scene: &Scene, squares: &mut Squares, name: &str) {
    let tracker = scene.step.tracker;
    if tracker.recursion() == 0 || scene.placed() == Role::Answer {
        return;
    }
    let Some(square) = indexed_square(scene.step, name, tracker.search_depth()) else { return };
    if let Some(cell) = focus_on(squares, square) {
        cell.shade = Shade::Related;
        if cell.role == Role::Plain {
            cell.role = if tracker.rejections.latest.is_some() { Role::Rejected } else { Role::Current };
        }
    }
}

/// What it takes back is still drawn.
fn mark_this_step(scene: &Scene, squares: &mut Squares, binding: &NameBinding) {
    let roles = scene.step.roles;
    let is_board = scene.plays(binding, &roles.board);
    for at in scene.just_set(binding) {
        let Some(cell) = at.first_chunk().and_then(|&square| focus_on(squares, square)) else { continue };
        let undone = scene.step.moves().iter().find(|made| is_board && made.is_undo && made.at == at);
        cell.role = if undone.is_some() { Role::Undone } else { Role::Current };
        if let Some(made) = undone
            && cell.text().is_empty()
        {
            cell.content = match roles.board_kind {
                Some(BoardKind::Queens) => Content::Queen,
                None if roles.grid.marker.is_some() => Content::Text(MARK.into()),
                _ => Content::Text(made.item.plain()),
            };
        }
    }
}

/// A row and a column.
pub fn pair(item: &Datum) -> Option<[usize; 2]> {
    if let [row, col] = item.items() { Some([row.index()?, col.index()?]) } else { None }
}

/// The cell that the program has at this row and column, which also becomes the one to keep in view.
pub fn focus_on(squares: &mut Squares, [row, col]: [usize; 2]) -> Option<&mut Cell> {
    let first = squares.numbered_from.unwrap_or(0);
    let row = row.checked_sub(first)?;
    let col = col.checked_sub(first)?;
    if row >= squares.cells.len() / squares.cols || col >= squares.cols {
        return None;
    }
    squares.focus = row * squares.cols + col;
    squares.cells.get_mut(squares.focus)
}
