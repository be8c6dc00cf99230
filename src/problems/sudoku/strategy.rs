//! Each strategy is a type with a search of its own, so that none pays for another. They share one lesson.

use crate::search::Choice;

/// How a strategy's choices are read and shown.
pub trait Strategy: Clone {
    /// It goes by how many candidates each cell has, so the picture gives those numbers.
    const COUNTS_CANDIDATES: bool = false;

    /// The unit and the digit, if the choice's loop runs over the cells of a unit and not over the digits of a cell.
    #[inline]
    fn asks_where(_choice: Choice) -> Option<(usize, u8)> {
        None
    }
}

#[derive(Clone)]
pub struct FirstEmpty;

impl Strategy for FirstEmpty {}
