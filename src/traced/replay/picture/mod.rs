//! A user's variables as a board: queens as queens, a sudoku as a sudoku, a path as a strip.

mod squares;
mod strips;

use super::Replay;
use super::roles::Game;
use crate::run::{Board, Meter, Part, Role, Squares};
use crate::traced::cursor::{Delta, NameBinding, SourceVariable};
use crate::traced::log::Datum;
use crate::words::t;

pub fn of(run: &Replay, variable: Option<&str>) -> Board {
    let picture = Picture { run, seen: run.cursor.visible_from(run.tracker.search_depth()) };
    match variable {
        Some(name) => run.cursor.named(name).map(|binding| picture.variable(binding)).into_iter().collect(),
        None => picture.search(),
    }
}

struct Picture<'a> {
    run: &'a Replay,
    /// The variables of the search's running call, even while a helper runs.
    seen: Vec<&'a NameBinding>,
}

impl<'a> Picture<'a> {
    fn search(&self) -> Board {
        let roles = self.run.roles();
        let grid = self.find(&roles.board).or_else(|| self.find(&roles.backdrop));
        let squares = grid.and_then(|binding| self.squares(binding)).or_else(|| self.queens_of_path());
        let path = self.path().filter(|_| squares.is_none() || roles.game == Game::Other);
        let marks =
            self.find(&roles.board).filter(|_| squares.is_none() && path.is_none()).map(|binding| self.strip(binding));
        let strips = self.input().into_iter().chain(path).chain(marks).map(Part::Strip);
        let is_shaded = squares.as_ref().is_some_and(Squares::is_chessboard) && self.standing() != Role::Answer;
        let note = is_shaded.then(|| Part::Note(t!("queens-note-attacked")));
        squares.map(Part::Squares).into_iter().chain(strips).chain(self.sum().map(Part::Meter)).chain(note).collect()
    }

    /// The path's sum, in a search for numbers that add up to a `target`.
    fn sum(&self) -> Option<Meter> {
        let number = |value: &Datum| if let Datum::Int(number) = *value { Some(i128::from(number)) } else { None };
        let (_, target) = self.run.cursor.frames().first()?.arguments.iter().find(|(name, _)| &**name == "target")?;
        self.run.roles().path.as_ref().filter(|_| self.run.recording.problem().is_some())?;
        let value = self.run.path().iter().flat_map(Datum::items).map(number).sum::<Option<_>>()?;
        Some(Meter { title: t!("own-sum"), value, extra: 0, target: number(target)? })
    }

    fn variable(&self, binding: &NameBinding) -> Part {
        let is_path = self.find(&self.run.roles().path).is_some_and(|path| self.are_one(path, binding));
        let is_table = |squares: &Squares| squares.cols > 1 && squares.cells.len() > squares.cols;
        match (self.path().filter(|_| is_path), self.squares(binding).filter(is_table)) {
            (Some(path), _) => Part::Strip(path),
            (_, Some(squares)) => Part::Squares(squares),
            _ => Part::Strip(self.strip(binding)),
        }
    }

    /// By the name that the search has for it, if it has one.
    fn find(&self, variable: &Option<SourceVariable>) -> Option<&'a NameBinding> {
        let binding = self.run.cursor.declared(variable.as_ref()?)?;
        Some(self.seen.iter().copied().find(|seen| self.are_one(seen, binding)).unwrap_or(binding))
    }

    fn are_one(&self, a: &NameBinding, b: &NameBinding) -> bool {
        let identity = |binding| self.run.cursor.identity(binding);
        a.number == b.number || (identity(a).is_some() && identity(a) == identity(b))
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.run.cursor.value(self.seen.iter().find(|binding| &*binding.name == name)?).index()
    }

    fn standing(&self) -> Role {
        let answers = &self.run.tracker.answers;
        if answers.is_enough || !answers.saved.is_empty() { Role::Answer } else { Role::Placed }
    }

    /// Where this step wrote in the variable.
    fn just_set(&self, binding: &NameBinding) -> Vec<&'a [usize]> {
        let changes =
            self.run.cursor.changes().iter().filter(|it| Some(it.object) == self.run.cursor.identity(binding));
        changes.filter_map(|it| if let Delta::Set { at, .. } = &it.delta { Some(&at[..]) } else { None }).collect()
    }
}
