//! N-Queens: one queen in each row, and none attacking another.
//!
//! The textbook's search is here, on a `chessboard`. `brute_force`, `forward_check` and `fewest_candidates` are each
//! another `strategy`. `symmetry` is for `--distinct`, `picture` draws the board, and `bugs` plants mistakes.

mod brute_force;
mod bugs;
mod chessboard;
mod exam;
mod fewest_candidates;
mod forms;
mod forward_check;
mod picture;
mod spec;
mod strategy;
mod symmetry;

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::ops::Range;

use crate::problem_kit::notation::list;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::Board;
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
use chessboard::Chessboard;
pub use spec::SPEC;
use strategy::{RowByRow, Strategy};

/// A choice is `row * 64 + position`, where `position` is its place in the row's loop.
#[derive(Clone)]
struct Queens<S> {
    board: Chessboard,
    distinct: bool,
    strategy: PhantomData<S>,
}

impl Problem for Queens<RowByRow> {
    #[inline]
    fn call(&self) -> Call {
        if self.board.is_full() {
            return Call::leaf(self.is_wanted());
        }
        Call::over(columns_of(self.board.first_empty_row(), self.board.n))
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (row, col) = self.square(choice);
        self.test_square(row, col)
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.board.put(row, col);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.board.lift(row, col);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        let (row, col) = self.square(choice);
        row * self.board.n + col
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        let (row, col) = self.square(choices.start);
        self.board.distance_to_safety(row, col).min(choices.end - choices.start)
    }
}

impl<S: Strategy> Queens<S> {
    #[inline]
    fn test_square(&self, row: usize, col: usize) -> Test {
        if self.board.is_safe(row, col) {
            Test::Fits
        } else if self.board.is_taken(col) {
            Test::Reject("column")
        } else {
            Test::Reject("diagonal")
        }
    }

    #[inline]
    fn square(&self, choice: Choice) -> (usize, usize) {
        (choice as usize / 64 % 64, S::column(self.board.n, choice as usize % 64))
    }

    /// Whether a solution counts.
    #[inline]
    fn is_wanted(&self) -> bool {
        !self.distinct || symmetry::lesser_image(&self.board).is_none()
    }

    fn new(board: Chessboard, distinct: bool) -> Self {
        Self { board, distinct, strategy: PhantomData }
    }

    /// The row that a frame fills. It is past the last when the board is full.
    fn row_of(&self, frame: &Frame) -> usize {
        if frame.first == frame.end { self.board.n } else { self.square(frame.first).0 }
    }

    /// The columns of the queens that stand, from the top.
    fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.board.n).filter_map(|row| self.board.queen_in(row))
    }
}

/// The loop over a row.
#[inline]
fn columns_of(row: usize, n: usize) -> Range<Choice> {
    let first = row as Choice * 64;
    first..first + n as Choice
}

impl<S: Strategy> Watchable for Queens<S>
where
    Self: Problem,
{
    fn label(&self, choice: Choice) -> String {
        let (row, col) = self.square(choice);
        if S::FILLS_FROM_THE_TOP { col.to_string() } else { format!("{row},{col}") }
    }

    fn short_label(&self, choice: Choice) -> String {
        self.square(choice).1.to_string()
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("row={}", self.row_of(frame))
    }

    fn answer(&self) -> Answer<'_> {
        let row = |col| (0..self.board.n).map(|at| if at == col { 'Q' } else { '.' }).collect();
        Answer::Texts(self.columns().map(row).collect())
    }

    fn answer_line(&self) -> String {
        format!("{:?}", Vec::from_iter(self.columns()))
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame {
            variables.push(("row", self.row_of(frame).to_string()));
        }
        if let Some(choice) = moment.choice {
            variables.push(("col", self.square(choice).1.to_string()));
        }
        // The listing has a list that grows, or else one of full length with -1 for an empty row.
        let is_growing = S::FILLS_FROM_THE_TOP && !self.board.has_givens();
        let rows = if is_growing { self.board.first_empty_row() } else { self.board.n };
        let queens: Vec<_> = (0..rows).map(|row| self.board.queen_in(row).map_or(-1, |col| col as i32)).collect();
        variables.push(("queens", format!("{queens:?}")));
        if S::TESTS_EACH_SQUARE {
            let taken: BTreeSet<usize> = (0..self.board.n).filter(|&col| self.board.is_taken(col)).collect();
            variables.push(("taken", format!("{taken:?}")));
        }
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        self.picture(moment)
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            let n = self.board.n;
            let given = self.columns().count();
            return Some(if given == 0 {
                t!("queens-start", n = n)
            } else {
                t!("queens-start-given", given = given, n = n)
            });
        };
        let (row, col) = self.square(moment.choice.unwrap_or(frame.first));
        if let Some(sentence) = S::explain(&self.board, (row, col), moment) {
            return Some(sentence);
        }
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if frame.answer => t!("queens-call-full"),
            _ if frame.first == frame.end && !frame.answer => {
                t!("queens-image", queens = list(symmetry::lesser_image(&self.board)?))
            }
            (Kind::Call, _) => t!("queens-call", row = row),
            (Kind::Solution, _) => t!("queens-solution", number = moment.walk.counts.solutions),
            (Kind::Place, _) => t!("queens-place", row = row, col = col),
            (Kind::Undo, _) => t!("queens-undo", row = row, col = col),
            (_, Some(reason)) => match self.board.attacker(row, col, reason)? {
                (other, _) if reason == "column" => t!("queens-column", col = col, other = other),
                (other, _) => t!("queens-diagonal", col = col, other = other),
            },
            _ if frame.answer || frame.solutions_before < moment.walk.counts.solutions => return None,
            _ => t!("queens-dead-end", row = row),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let (row, col) = self.square(moment.choice?);
        let reason = moment.reason?;
        let path = moment.walk.path();
        match self.board.attacker(row, col, reason) {
            Some(queen) => path.into_iter().find(|&choice| self.square(choice) == queen),
            // A look ahead blames the latest queen.
            None => path.last().copied(),
        }
    }
}

#[cfg(test)]
mod tests;
