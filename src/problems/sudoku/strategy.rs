//! Each strategy is a type with a search of its own, so that none pays for another. They are all shown the same way.

use crate::search::Choice;

/// How a strategy's choices are read and shown.
pub trait Strategy: Clone {
    /// It chooses by the cells' candidates, so the picture shows them even in small cells.
    const GOES_BY_CANDIDATES: bool = false;

    /// The unit and the digit, if the choice's loop runs over the cells of a unit and not over the digits of a cell.
    #[inline]
    fn asks_where(_choice: Choice) -> Option<(usize, u8)> {
        None
    }

    /// The digit that a choice stands for, if its loop runs over the digits of a cell.
    #[inline]
    fn digit_of(choice: Choice) -> u8 {
        choice as u8 % 16 + 1
    }
}
