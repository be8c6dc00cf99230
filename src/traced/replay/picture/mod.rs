//! A user's variables as a board: queens as queens, a sudoku as a sudoku, a path as a strip.

mod queens;
mod scene;
mod squares;
mod strips;
mod tree;

use scene::Scene;

use super::matrix::Area;
use super::step::Step;
use crate::run::{Board, Meter, Part, Role, Squares};
use crate::traced::log::Datum;
use crate::words::t;

pub fn of_search(step: Step) -> Board {
    let scene = &Scene::of(step);
    let roles = step.roles;
    let of_role = |role| squares::of_grid(scene, scene.find(role)?);
    let squares = of_role(&roles.board).or_else(|| of_role(&roles.read_only_grid)).or_else(|| queens::of_path(scene));
    let has_squares = squares.is_some();
    let shades_attacks = squares.as_ref().is_some_and(Squares::is_chessboard) && scene.placed() != Role::Answer;

    let mut board = Vec::from_iter(squares.map(Part::Squares));
    board.extend(tree::of_argument(scene).map(Part::Graph));
    board.extend(strips::of_input(scene).map(Part::Strip));
    if !has_squares {
        let marks = || Some(strips::of_variable(scene, scene.find(&roles.board)?));
        board.extend(strips::of_path(scene).or_else(marks).map(Part::Strip));
    } else if roles.board_kind.is_none() {
        board.extend(strips::of_path(scene).map(Part::Strip));
    }
    board.extend(sum_of_path(step).map(Part::Meter));
    if shades_attacks {
        board.push(Part::Note(t!("queens-note-attacked")));
    } else if has_squares && let Some(note) = note_on_marker(scene) {
        board.push(Part::Note(note));
    }
    board
}

pub fn of_variable(step: Step, name: &str) -> Board {
    let scene = &Scene::of(step);
    let Some(binding) = step.cursor.named(name) else { return Board::new() };
    if scene.plays(binding, &step.roles.path)
        && let Some(path) = strips::of_path(scene)
    {
        return vec![Part::Strip(path)];
    }
    match squares::of_grid(scene, binding) {
        Some(squares) if squares.cols > 1 && squares.cells.len() > squares.cols => vec![Part::Squares(squares)],
        _ => vec![Part::Strip(strips::of_variable(scene, binding))],
    }
}

/// The marked squares show what the marker hides, so this says what they really hold.
fn note_on_marker(scene: &Scene) -> Option<String> {
    let roles = scene.step.roles;
    let board = scene.find(&roles.board)?;
    let marker = roles.grid.marker.as_ref()?;
    let is_grid = roles.board_kind.is_none() && Area::whole(&scene.value(board)).is_some();
    is_grid.then(|| t!("own-note-marker", name = &*board.name, value = scene.step.short(marker)))
}

/// In a known problem's search for numbers that add up to a `target`.
fn sum_of_path(step: Step) -> Option<Meter> {
    if step.roles.path.is_none() || !step.roles.is_known_problem {
        return None;
    }
    let number = |value: &Datum| if let Datum::Int(number) = *value { Some(i128::from(number)) } else { None };
    let (_, target) = step.cursor.frames().first()?.arguments.iter().find(|(name, _)| &**name == "target")?;
    let value = step.path().iter().flat_map(Datum::items).map(number).sum::<Option<_>>()?;
    Some(Meter { title: t!("own-sum"), value, extra: 0, target: number(target)? })
}
