//! Knight's tour: a knight's moves that land on every square of the board once.

mod bugs;
mod fewest_exits;
mod forms;
mod move_order;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable, strips};
use crate::run::{Board, Cell, Content, Part, Role, Squares};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
use move_order::ORDERS;
pub use spec::SPEC;

/// The squares that the knight has come from stand out, this many moves back.
const MOVES_SHOWN: usize = 3;

/// Clockwise from the top.
const JUMPS: [(isize, isize); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// Squares are numbered row after row. A choice is `(square * ORDERS + order) * 8 + position`: a move from that
/// square, when its moves are tried in that order. Order 0 is clockwise.
#[derive(Clone)]
struct Tour {
    n: usize,
    /// For each square, those that are a move away.
    moves: Rc<[Vec<usize>]>,
    path: Vec<usize>,
    visited: Vec<bool>,
    takes_fewest_exits: bool,
}

impl Problem for Tour {
    #[inline]
    fn call(&self) -> Call {
        let here = self.here();
        let is_full = self.path.len() == self.n * self.n;
        let order = if self.takes_fewest_exits { self.fewest_exits_first() } else { 0 };
        let first = ((here * ORDERS + order) * 8) as Choice;
        if is_full || self.takes_fewest_exits && self.is_hopeless() {
            return Call { answer: is_full, choices: first..first };
        }
        Call::over(first..first + self.moves[here].len() as Choice)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        if self.visited[self.spot(choice)] { Test::Reject("visited") } else { Test::Fits }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let square = self.spot(choice);
        self.visited[square] = true;
        self.path.push(square);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let square = self.spot(choice);
        self.path.pop();
        self.visited[square] = false;
    }

    /// The square that the move lands on.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        let order = choice as usize / 8 % ORDERS;
        let position = choice as usize % 8;
        move_order::in_order(&self.moves[origin(choice)], order, position)
    }
}

#[inline]
fn origin(choice: Choice) -> usize {
    choice as usize / 8 / ORDERS
}

impl Tour {
    #[inline]
    fn here(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    #[inline]
    fn row_and_col(&self, square: usize) -> [usize; 2] {
        [square / self.n, square % self.n]
    }

    fn name(&self, square: usize) -> String {
        let [row, col] = self.row_and_col(square);
        format!("({row},{col})")
    }
}

impl Watchable for Tour {
    fn label(&self, choice: Choice) -> String {
        let [row, col] = self.row_and_col(self.spot(choice));
        format!("{row},{col}")
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        let [row, col] = self.row_and_col(origin(frame.first));
        format!("{row}, {col}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Squares(self.path.iter().map(|&square| self.row_and_col(square)).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame {
            let [row, col] = self.row_and_col(origin(frame.first));
            variables.extend([("row", row.to_string()), ("col", col.to_string())]);
        }
        if let Some(choice) = moment.choice {
            let [row, col] = self.row_and_col(self.spot(choice));
            variables.extend([("r", row.to_string()), ("c", col.to_string())]);
        }
        variables.push(("path", list(self.path.iter().map(|&square| self.name(square)))));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        // Only a forgotten undo leaves a mark on a square that is not on the path.
        let cell = |square| if self.visited[square] { Cell::new('×', Role::Out) } else { Cell::default() }.at(square);
        let mut cells: Vec<_> = (0..self.n * self.n).map(cell).collect();
        for (number, &square) in (1..).zip(&self.path) {
            let role = if moment.shows_answer() {
                Role::Answer
            } else if number + MOVES_SHOWN >= self.path.len() {
                Role::Placed
            } else {
                Role::Plain
            };
            cells[square] = Cell::new(number, role).at(square);
        }
        if !moment.shows_answer() {
            cells[self.here()] = Cell::of(Content::Knight, Role::Placed).at(self.here());
            for &square in self.moves[self.here()].iter().filter(|&&square| !self.visited[square]) {
                cells[square].note =
                    if self.takes_fewest_exits { self.exits(square).to_string() } else { "◌".into() };
            }
        }
        if let Some(square) = moment.choice.map(|choice| self.spot(choice)) {
            cells[square].role = moment.role_of_choice();
            if moment.kind == Kind::Undo {
                cells[square].content = Content::Knight;
            }
        }
        let trail = self.path.clone();
        let squares =
            Squares { cols: self.n, cells, numbered_from: Some(0), focus: self.here(), trail, ..Squares::default() };
        let note = if self.takes_fewest_exits { t!("knights-tour-note-exits") } else { t!("knights-tour-note") };
        let visited = strips::count_meter("visited", self.path.len(), self.n * self.n);
        vec![Part::Squares(squares), visited, Part::Note(note)]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let square = moment.choice.map_or(self.here(), |choice| self.spot(choice));
        let name = self.name(square);
        let left = self.n * self.n - self.path.len();
        let Some(frame) = moment.frame else { return Some(t!("knights-tour-start", square = name, left = left)) };
        Some(match moment.kind {
            Kind::Call if frame.answer => t!("knights-tour-call-full"),
            Kind::Call if self.takes_fewest_exits => self.explain_look_ahead(),
            Kind::Call => t!("knights-tour-call", square = name, left = left),
            Kind::Solution => t!("knights-tour-solution", number = moment.walk.counts.solutions),
            Kind::Place if self.takes_fewest_exits => {
                t!("knights-tour-place-fewest", square = name, exits = self.exits(square))
            }
            Kind::Place => t!("knights-tour-place", square = name, number = self.path.len()),
            Kind::Undo => t!("knights-tour-undo", square = name),
            Kind::Reject => {
                let number = self.path.iter().position(|&earlier| earlier == square)? + 1;
                t!("knights-tour-visited", square = name, number = number)
            }
            _ if moment.is_dead_end() => {
                t!("knights-tour-dead-end", square = name, left = left)
            }
            _ => return None,
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let square = self.spot(moment.rejected()?);
        moment.walk.path().into_iter().find(|&earlier| self.spot(earlier) == square)
    }
}

#[cfg(test)]
mod tests;
