//! Forward checking: a safe square is still out if a queen there would leave a later row with none.

use std::ops::Range;

use super::{Chessboard, Queens, Strategy, columns_of};
use crate::problem_kit::Moment;
use crate::search::{Call, Choice, Problem, Test};
use crate::words::t;

#[derive(Clone)]
pub struct ForwardCheck;

impl Problem for Queens<ForwardCheck> {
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
        match self.test_square(row, col) {
            Test::Fits if self.board.row_wiped_out(row, col).is_some() => Test::Reject("wipe-out"),
            other => other,
        }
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

impl Strategy for ForwardCheck {
    fn explain(board: &Chessboard, (row, col): (usize, usize), moment: Moment) -> Option<String> {
        moment.rejected_for("wipe-out")?;
        let later = board.row_wiped_out(row, col)?;
        Some(t!("queens-wipe-out", col = col, later = later))
    }
}
