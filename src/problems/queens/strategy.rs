//! Each strategy is a type with a search of its own, so that none pays for another. They are all shown alike.

use super::chessboard::Chessboard;
use crate::problem_kit::Moment;

/// How a strategy's choices are read and shown.
pub trait Strategy: Clone {
    /// Otherwise the depth does not tell the row, and a label names it.
    const FILLS_FROM_THE_TOP: bool = true;
    /// Otherwise it keeps no set of the columns that are taken.
    const TESTS_EACH_SQUARE: bool = true;

    /// The column that a row's loop tries at this position.
    #[inline]
    fn column(_n: usize, position: usize) -> usize {
        position
    }

    /// The rows of two queens that attack each other on a full board, if this strategy lets that happen.
    fn clash(_board: &Chessboard) -> Option<[usize; 2]> {
        None
    }

    /// A sentence for a step that only this strategy takes. The square is the step's choice, or its loop's first.
    fn explain(_board: &Chessboard, _square: (usize, usize), _moment: Moment) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub struct RowByRow;

impl Strategy for RowByRow {}
