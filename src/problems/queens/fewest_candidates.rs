//! Fewest candidates: fill the row with the fewest safe squares next, and work from the middle of the board outwards.

use super::{Chessboard, Queens, Strategy, columns_of};
use crate::problem_kit::Moment;
use crate::search::{Call, Choice, Kind, Problem, Test};
use crate::words::t;

#[derive(Clone)]
pub struct FewestCandidates;

impl Problem for Queens<FewestCandidates> {
    #[inline]
    fn call(&self) -> Call {
        let board = &self.board;
        let empty =
            (0..board.n).map(|position| middle_out(board.n, position)).filter(|&row| board.queen_in(row).is_none());
        match empty.min_by_key(|&row| board.safe_squares(row)) {
            Some(row) => Call::over(columns_of(row, board.n)),
            None => Call::leaf(self.is_wanted()),
        }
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
}

/// Counts from the middle of the board outwards, to each side in turn.
#[inline]
fn middle_out(n: usize, position: usize) -> usize {
    if position.is_multiple_of(2) { n / 2 + position / 2 } else { n / 2 - position.div_ceil(2) }
}

impl Strategy for FewestCandidates {
    const FILLS_FROM_THE_TOP: bool = false;

    #[inline]
    fn column(n: usize, position: usize) -> usize {
        middle_out(n, position)
    }

    fn explain(board: &Chessboard, (row, _): (usize, usize), moment: Moment) -> Option<String> {
        let has_chosen = moment.kind == Kind::Call && !board.is_full();
        has_chosen.then(|| t!("queens-call-fewest", row = row, free = board.safe_squares(row)))
    }
}
