//! Grids: a board, the letters under a path, or queens that are kept as a list.

use super::Picture;
use crate::run::{Cell, Content, GridKind, Role, Shade, Squares};
use crate::sudoku::Size;
use crate::traced::cursor::NameBinding;
use crate::traced::log::Datum;
use crate::traced::replay::matrix::{Matrix, is_blank};
use crate::traced::replay::path::columns;
use crate::traced::replay::roles::{Game, Growth};
use crate::traced::replay::statements::indexes;

const LARGEST_CHESSBOARD: usize = 64;

impl Picture<'_> {
    pub(super) fn squares(&self, binding: &NameBinding) -> Option<Squares> {
        let run = self.run;
        let roles = self.run.roles();
        let grid = Matrix::of(&run.cursor.value(binding))?;
        let is = |role| self.find(role).is_some_and(|it| self.are_one(it, binding));
        let is_board = is(&roles.board);
        let is_backdrop = is(&roles.backdrop);
        let game = if is_board || is_backdrop { roles.game } else { Game::Other };
        let backdrop = self.find(&roles.backdrop).and_then(|it| Matrix::of(&run.cursor.value(it)));
        let backdrop = backdrop.filter(|it| is_board && (it.cols, it.cells.len()) == (grid.cols, grid.cells.len()));
        // Where -1 marks an empty square, 0 is a move.
        let counts_from_zero = grid.cells.contains(&Datum::Int(-1));
        let is_blank = |value: &Datum| if counts_from_zero { *value == Datum::Int(-1) } else { is_blank(value) };
        let cell = |(spot, value): (usize, &Datum)| {
            let is_written = is_board && run.tracker.has_written(&[spot / grid.cols, spot % grid.cols]);
            let role = if is_written && !is_blank(value) { self.standing() } else { Role::Plain };
            let cell = match (game, &backdrop) {
                (Game::Other, Some(backdrop)) => Cell::new(backdrop.cells[spot].plain(), role),
                _ if is_blank(value) && (is_board || !matches!(value, Datum::Int(_))) => Cell::default(),
                (Game::Queens, _) => Cell::of(Content::Queen, self.standing()),
                (Game::Sudoku, _) if !is_written => Cell::new(value.plain(), Role::Given),
                _ if *value == Datum::Bool(true) => Cell::new('●', role),
                _ => Cell::new(value.plain(), role),
            };
            cell.at(spot)
        };
        let size = Size::of_side(grid.cols).filter(|_| game == Game::Sudoku);
        let mut squares = Squares {
            cols: grid.cols,
            cells: grid.cells.iter().enumerate().map(cell).collect(),
            numbered_from: Some(0),
            kind: size.map_or(GridKind::Plain, GridKind::sudoku),
            focus: 0,
        };
        self.point_at_indexed_square(&mut squares, &binding.name);
        if is_backdrop {
            lay_path(self.path_items(), &mut squares, |_, item| pair(item), None);
        }
        for at in self.just_set(binding) {
            let undone = run.tracker.moves.iter().find(|made| is_board && made.is_undo && made.at == at);
            let Some(cell) = at.first_chunk().and_then(|&[row, col]| square(&mut squares, row, col)) else { continue };
            cell.role = if undone.is_some() { Role::Undone } else { Role::Current };
            if let Some(made) = undone.filter(|_| cell.text().is_empty()) {
                cell.content = if game == Game::Queens { Content::Queen } else { Content::Text(made.item.plain()) };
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
            cell.shade = Shade::Related;
            if cell.role == Role::Plain {
                cell.role = Role::Current;
            }
        }
    }

    /// An array that was declared larger than the `n` rows and columns that are used.
    fn without_spare_room(&self, mut squares: Squares) -> Squares {
        let cols = squares.cols;
        let n = self.index("n").unwrap_or(0);
        let is_spare = |spot: usize| spot / cols >= n || spot % cols >= n;
        let is_unused = squares.cells.iter().enumerate().all(|(spot, cell)| !is_spare(spot) || cell.text().is_empty());
        if n > 0 && n + 1 < cols.min(squares.cells.len() / cols) && is_unused {
            squares.cells.retain(|cell| cell.spot.is_some_and(|spot| !is_spare(spot)));
            (squares.cols, squares.focus) =
                (n, (squares.focus / cols).min(n - 1) * n + (squares.focus % cols).min(n - 1));
        }
        squares
    }

    /// From a column for each row, pairs of a row and a column, the rows as texts, or each call's loop variable.
    pub(super) fn queens_of_path(&self) -> Option<Squares> {
        let roles = Some(self.run.roles()).filter(|roles| roles.game == Game::Queens)?;
        let cursor = &self.run.cursor;
        let given = cursor.frames().first()?.arguments.first().and_then(|(_, n)| n.index());
        let n = given.or_else(|| ["n", "N"].iter().find_map(|name| cursor.value(cursor.named(name)?).index()));
        // Code that counts its rows from 1 counts its columns so too.
        let first = if let Growth::Slots { first, .. } = roles.growth { first } else { 0 };
        let n = n.filter(|n| (1..=LARGEST_CHESSBOARD).contains(n))?;
        let cells = (0..n * n).map(|spot| Cell::default().at(spot)).collect();
        let mut squares = Squares { cols: n, cells, numbered_from: Some(first), ..Squares::default() };
        let items = match columns(&self.run.cursor, roles, self.run.tracker.recursion()) {
            Some(columns) => self.queens_of_loops(columns),
            None if roles.path.is_some() => self.path_items(),
            None => roles.board.as_ref().map(|_| Vec::new())?,
        };
        let place = |row, item: &Datum| match item {
            Datum::Int(_) => Some((row, item.index()?.checked_sub(first)?)),
            _ => pair(item).or_else(|| Some((row, item.parts().iter().position(|square| !is_blank(square))?))),
        };
        lay_path(items, &mut squares, place, Some(Content::Queen));
        squares.mark_attacks();
        Some(squares)
    }

    /// The running call's column has a queen only while that call has placed one.
    fn queens_of_loops(&self, columns: Vec<Datum>) -> Vec<(Datum, Role)> {
        let tracker = &self.run.tracker;
        let last = match tracker.moves.first() {
            Some(made) => Some(if made.is_undo { Role::Undone } else { Role::Current }),
            None => tracker.has_chosen().then(|| self.standing()),
        };
        let standing = std::iter::repeat_n(self.standing(), tracker.recursion().saturating_sub(1));
        columns.into_iter().zip(standing.chain(last)).collect()
    }
}

/// Marks the square that `place` gives for each item of the path.
fn lay_path(
    items: Vec<(Datum, Role)>,
    on: &mut Squares,
    place: impl Fn(usize, &Datum) -> Option<(usize, usize)>,
    piece: Option<Content>,
) {
    for (index, (item, role)) in items.into_iter().enumerate() {
        if let Some(cell) = place(index, &item).and_then(|(row, col)| square(on, row, col)) {
            cell.role = role;
            if let Some(piece) = &piece {
                cell.content = piece.clone();
            }
        }
    }
}

fn pair(item: &Datum) -> Option<(usize, usize)> {
    if let [row, col] = item.items() { row.index().zip(col.index()) } else { None }
}

/// The square, which also becomes the one to keep in view.
fn square(squares: &mut Squares, row: usize, col: usize) -> Option<&mut Cell> {
    let spot = row.checked_mul(squares.cols)?.checked_add(col)?;
    squares.focus = Some(spot).filter(|&spot| col < squares.cols && spot < squares.cells.len())?;
    squares.cells.get_mut(spot)
}
