//! Brute force: put a queen anywhere in each row, and test only the full board.

use super::{Chessboard, Queens, Strategy, columns_of};
use crate::problem_kit::Moment;
use crate::search::{Call, Choice, Kind, Problem, Test};
use crate::words::t;

#[derive(Clone)]
pub struct BruteForce;

impl Problem for Queens<BruteForce> {
    #[inline]
    fn call(&self) -> Call {
        if self.board.is_full() {
            return Call::leaf(first_clash(&self.board).is_none() && self.is_wanted());
        }
        Call::over(columns_of(self.board.first_empty_row(), self.board.n))
    }

    #[inline]
    fn test(&self, _choice: Choice, _first: Choice) -> Test {
        Test::Fits
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.board.toggle_unchecked(row, col);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.board.toggle_unchecked(row, col);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        let (row, col) = self.square(choice);
        row * self.board.n + col
    }
}

/// The rows of two queens on a full board that attack each other.
#[inline]
fn first_clash(board: &Chessboard) -> Option<[usize; 2]> {
    let col = |row| board.queen_in(row).unwrap_or(0);
    let mut pairs = (1..board.n).flat_map(|lower| (0..lower).map(move |upper| [upper, lower]));
    pairs.find(|&[upper, lower]| {
        let columns_apart = col(upper).abs_diff(col(lower));
        columns_apart == 0 || columns_apart == lower - upper
    })
}

impl Strategy for BruteForce {
    const TESTS_EACH_SQUARE: bool = false;

    fn clash(board: &Chessboard) -> Option<[usize; 2]> {
        first_clash(board)
    }

    fn explain(board: &Chessboard, (row, col): (usize, usize), moment: Moment) -> Option<String> {
        if moment.kind == Kind::Place {
            return Some(t!("queens-place-untested", row = row, col = col));
        }
        if !board.is_full() {
            return None;
        }
        let [upper, lower] = first_clash(board)?;
        Some(t!("queens-full-but-attacked", upper = upper, lower = lower))
    }
}
