//! A user's variables as a board: queens as queens, a sudoku as a sudoku, a path as a strip.

use super::Replay;
use super::grid::{Grid, is_blank};
use super::roles::{Game, Growth};
use super::statements::{indexes, starts_a_loop};
use crate::run::{Board, Cell, Part, Role, Squares, Strip};
use crate::sudoku::Size;
use crate::traced::cursor::{Binding, Declared, Edit};
use crate::traced::log::Value;

const LARGEST_CHESSBOARD: usize = 64;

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
    seen: Vec<&'a Binding>,
}

impl<'a> Picture<'a> {
    fn search(&self) -> Board {
        let roles = self.run.roles();
        let grid = self.find(&roles.board).or_else(|| self.find(&roles.backdrop));
        let squares = grid.and_then(|binding| self.squares(binding)).or_else(|| self.queens_of_path());
        let path = self.path().filter(|_| squares.is_none() || roles.game == Game::Other);
        let strips = self.input().into_iter().chain(path).map(Part::Strip);
        squares.map(Part::Squares).into_iter().chain(strips).collect()
    }

    fn variable(&self, binding: &Binding) -> Part {
        let is_path = self.find(&self.run.roles().path).is_some_and(|path| self.are_one(path, binding));
        let is_table = |squares: &Squares| squares.cols > 1 && squares.cells.len() > squares.cols;
        match (self.path().filter(|_| is_path), self.squares(binding).filter(is_table)) {
            (Some(path), _) => Part::Strip(path),
            (_, Some(squares)) => Part::Squares(squares),
            _ => Part::Strip(self.strip(binding)),
        }
    }

    /// By the name that the search has for it, if it has one.
    fn find(&self, variable: &Option<Declared>) -> Option<&'a Binding> {
        let binding = self.run.cursor.declared(variable.as_ref()?)?;
        Some(self.seen.iter().copied().find(|seen| self.are_one(seen, binding)).unwrap_or(binding))
    }

    fn are_one(&self, a: &Binding, b: &Binding) -> bool {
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
    fn just_set(&self, binding: &Binding) -> Vec<&'a [usize]> {
        let changes =
            self.run.cursor.changes().iter().filter(|it| Some(it.object) == self.run.cursor.identity(binding));
        changes.filter_map(|it| if let Edit::Set { at, .. } = &it.edit { Some(&at[..]) } else { None }).collect()
    }

    fn squares(&self, binding: &Binding) -> Option<Squares> {
        let (run, roles) = (self.run, self.run.roles());
        let grid = Grid::of(&run.cursor.value(binding))?;
        let is = |role| self.find(role).is_some_and(|it| self.are_one(it, binding));
        let (is_board, is_backdrop) = (is(&roles.board), is(&roles.backdrop));
        let game = if is_board || is_backdrop { roles.game } else { Game::Other };
        let backdrop = self.find(&roles.backdrop).and_then(|it| Grid::of(&run.cursor.value(it)));
        let backdrop = backdrop.filter(|it| is_board && (it.cols, it.cells.len()) == (grid.cols, grid.cells.len()));
        let cell = |(spot, value): (usize, &Value)| {
            let is_written = is_board && run.tracker.has_written(&[spot / grid.cols, spot % grid.cols]);
            let role = if is_written && !is_blank(value) { self.standing() } else { Role::Plain };
            let cell = match (game, &backdrop) {
                (Game::Other, Some(backdrop)) => Cell::new(backdrop.cells[spot].plain(), role),
                _ if is_blank(value) && (is_board || !matches!(value, Value::Int(_))) => Cell::default(),
                (Game::Queens, _) => Cell::new('♛', self.standing()),
                (Game::Sudoku, _) if !is_written => Cell::new(value.plain(), Role::Given),
                _ if *value == Value::Bool(true) => Cell::new('●', role),
                _ => Cell::new(value.plain(), role),
            };
            cell.at(spot)
        };
        let size = Size::of_side(grid.cols).filter(|_| game == Game::Sudoku);
        let mut squares = Squares {
            cols: grid.cols,
            cells: grid.cells.iter().enumerate().map(cell).collect(),
            numbered_from: Some(0),
            boxes: size.map(|size| (size.box_rows(), size.box_cols())),
            focus: 0,
        };
        self.point_at_indexed_square(&mut squares, &binding.name);
        if is_backdrop {
            self.lay_path(&mut squares, |_, item| pair(item), None);
        }
        for at in self.just_set(binding) {
            let undone = run.tracker.moves.iter().find(|made| is_board && made.is_undo && made.at == at);
            let Some(cell) = at.first_chunk().and_then(|&[row, col]| square(&mut squares, row, col)) else { continue };
            cell.role = if undone.is_some() { Role::Undone } else { Role::Current };
            if let Some(made) = undone.filter(|_| cell.text.is_empty()) {
                cell.text = if game == Game::Queens { "↩".into() } else { made.item.plain() };
            }
        }
        let mut squares = self.without_spare_room(squares);
        if game == Game::Queens {
            squares.mark_attacks();
        }
        Some(squares)
    }

    /// The square that `board[r][c]` now means is the one being tried.
    fn point_at_indexed_square(&self, squares: &mut Squares, name: &str) {
        let places = indexes(&self.run.recording.source().text, name);
        let place = places.iter().find_map(|names| names.first_chunk());
        let at = place.and_then(|&[row, col]| self.index(row).zip(self.index(col)));
        let is_searching = self.run.tracker.recursion() > 0 && self.standing() != Role::Answer;
        if let Some(cell) = at.filter(|_| is_searching).and_then(|(row, col)| square(squares, row, col)) {
            cell.shaded = true;
            if cell.role == Role::Plain {
                cell.role = Role::Current;
            }
        }
    }

    /// An array that was declared larger than the `n` rows and columns that are used.
    fn without_spare_room(&self, mut squares: Squares) -> Squares {
        let (cols, n) = (squares.cols, self.index("n").unwrap_or(0));
        let is_spare = |spot: usize| spot / cols >= n || spot % cols >= n;
        let is_unused = squares.cells.iter().enumerate().all(|(spot, cell)| !is_spare(spot) || cell.text.is_empty());
        if n > 0 && n + 1 < cols.min(squares.cells.len() / cols) && is_unused {
            squares.cells.retain(|cell| cell.spot.is_some_and(|spot| !is_spare(spot)));
            (squares.cols, squares.focus) =
                (n, (squares.focus / cols).min(n - 1) * n + (squares.focus % cols).min(n - 1));
        }
        squares
    }

    /// From a column for each row, pairs of a row and a column, or the rows as texts.
    fn queens_of_path(&self) -> Option<Squares> {
        let roles = Some(self.run.roles()).filter(|roles| roles.game == Game::Queens)?;
        let n = self.run.cursor.frames().first()?.arguments.first()?.1.index();
        let n = n.filter(|n| (1..=LARGEST_CHESSBOARD).contains(n))?;
        let cells = (0..n * n).map(|spot| Cell::default().at(spot)).collect();
        let mut squares = Squares { cols: n, cells, numbered_from: Some(0), boxes: None, focus: 0 };
        let is_unordered = self.run.path().is_some_and(|path| path.container().is_some_and(|it| !it.is_ordered()));
        let place = |row, item: &Value| match item {
            Value::Int(_) => Some((row, item.index()?)),
            _ => pair(item).or_else(|| Some((row, item.parts().iter().position(|square| !is_blank(square))?))),
        };
        self.lay_path(&mut squares, place, Some('♛'));
        squares.mark_attacks();
        (roles.board.is_some() || (roles.path.is_some() && !is_unordered)).then_some(squares)
    }

    /// Marks the square that `place` gives for each item of the path.
    fn lay_path(&self, on: &mut Squares, place: impl Fn(usize, &Value) -> Option<(usize, usize)>, piece: Option<char>) {
        for (index, (item, role)) in self.path_items().into_iter().enumerate() {
            if let Some(cell) = place(index, &item).and_then(|(row, col)| square(on, row, col)) {
                cell.role = role;
                if let Some(piece) = piece {
                    cell.text = if role == Role::Undone { '↩' } else { piece }.into();
                }
            }
        }
    }

    /// What stands on the path, and what has just come off.
    fn path_items(&self) -> Vec<(Value, Role)> {
        let (run, growth) = (self.run, self.run.roles().growth);
        let mut items: Vec<_> = run.path().iter().flat_map(Value::parts).map(|it| (it, self.standing())).collect();
        let is_text = matches!(run.path(), Some(Value::Text(_)));
        let moves = run.tracker.moves.iter().filter(|made| made.spot.is_none());
        for made in moves.take(if matches!(growth, Growth::Slots { .. }) { 1 } else { usize::MAX }) {
            let parts = if is_text { made.item.parts() } else { vec![made.item.clone()] };
            let role = if made.is_undo { Role::Undone } else { Role::Current };
            // A copy that is given up still has its last item.
            if made.is_undo && made.change.is_some() {
                items.extend(parts.into_iter().map(|part| (part, role)));
            } else {
                let newest = items.iter_mut().rev().filter(|(item, _)| parts.contains(item));
                newest.take(parts.len()).for_each(|item| item.1 = role);
            }
        }
        items
    }

    fn path(&self) -> Option<Strip> {
        let declared = &self.run.roles().path;
        let title = self.find(declared).map_or(&declared.as_ref()?.name, |binding| &binding.name).to_string();
        let mut cells: Vec<_> =
            self.path_items().into_iter().map(|(item, role)| Cell::new(item.plain(), role)).collect();
        let focus = cells.len().saturating_sub(1);
        if let (Growth::Slots { first, .. }, Some(array)) = (self.run.roles().growth, self.find(declared)) {
            let rest = self.run.cursor.value(array).parts().into_iter().skip(first + cells.len());
            cells.extend(rest.map(|item| Cell::new(item.plain(), Role::Plain)));
        }
        Some(Strip { title, cells, focus })
    }

    /// The list or text that the entry was given to choose from.
    fn input(&self) -> Option<Strip> {
        let (cursor, roles) = (&self.run.cursor, self.run.roles());
        let entry = cursor.frames().first()?;
        let drawn: Vec<_> =
            [&roles.path, &roles.board, &roles.backdrop].into_iter().flat_map(|it| self.find(it)).collect();
        let is_input = |binding: &&Binding| {
            let value = cursor.value(binding);
            let is_drawn = drawn.iter().any(|it| self.are_one(it, binding) || it.name == binding.name);
            !is_drawn && value.is_compound() && value.items().iter().all(|item| item.items().len() <= 2)
        };
        let given = entry.bindings.iter().take(entry.arguments.len()).find(is_input)?;
        let same = self.seen.iter().copied().find(|seen| self.are_one(seen, given) || seen.name == given.name);
        let mut strip = self.strip(same.unwrap_or(given));
        let flags = self.seen.iter().map(|binding| cursor.value(binding)).find(|flags| {
            flags.items().len() == strip.cells.len() && matches!(flags.items().first(), Some(Value::Bool(_)))
        });
        for (cell, flag) in strip.cells.iter_mut().zip(flags.iter().flat_map(Value::items)) {
            if *flag == Value::Bool(true) {
                cell.role = self.standing();
            }
        }
        Some(strip)
    }

    /// Under each cell stands its index, or the variable that now has that index.
    fn strip(&self, binding: &Binding) -> Strip {
        let (run, text) = (self.run, &self.run.recording.source().text);
        let cell = |(index, item): (usize, &Value)| Cell::new(item.plain(), Role::Plain).noted(index);
        let mut cells: Vec<_> = run.cursor.value(binding).parts().iter().enumerate().map(cell).collect();
        let mut focus = 0;
        let parameters = run.cursor.frames().get(run.tracker.search_depth()).map_or(&[][..], |call| &call.arguments);
        let start = parameters.iter().map(|(name, _)| &**name).find(|name| starts_a_loop(text, name));
        let start = start.filter(|_| run.tracker.recursion() > 0 && run.roles().game == Game::Other);
        let used = indexes(text, &binding.name).into_iter().filter_map(|names| names.first().copied());
        for name in start.into_iter().chain(used) {
            let Some(index) = self.index(name).filter(|&index| index <= cells.len()) else { continue };
            if Some(name) == start {
                cells[..index].iter_mut().for_each(|cell| cell.role = Role::Out);
            }
            if let Some(cell) = cells.get_mut(index) {
                (cell.note, cell.shaded, focus) = (name.into(), Some(name) != start, index);
            }
        }
        for at in self.just_set(binding) {
            if let Some(cell) = cells.get_mut(at[0]) {
                (cell.role, focus) = (Role::Current, at[0]);
            }
        }
        Strip { title: binding.name.to_string(), cells, focus }
    }
}

fn pair(item: &Value) -> Option<(usize, usize)> {
    if let [row, col] = item.items() { row.index().zip(col.index()) } else { None }
}

/// The square, which also becomes the one to keep in view.
fn square(squares: &mut Squares, row: usize, col: usize) -> Option<&mut Cell> {
    let spot = row.checked_mul(squares.cols)?.checked_add(col)?;
    squares.focus = Some(spot).filter(|&spot| col < squares.cols && spot < squares.cells.len())?;
    squares.cells.get_mut(spot)
}
