//! Undo and redo. A grid is small, so each state is kept whole, with the cursor that it had.

use std::collections::VecDeque;

use crate::sudoku::Grid;
use crate::tui::keys::Direction;

const MOST_STATES: usize = 10_000;

#[derive(Default)]
pub struct History {
    past: VecDeque<(Grid, usize)>,
    future: VecDeque<(Grid, usize)>,
}

impl History {
    /// Call it with the state that is about to be changed.
    pub fn note(&mut self, grid: &Grid, cursor: usize) {
        if self.past.len() == MOST_STATES {
            self.past.pop_front();
        }
        self.past.push_back((grid.clone(), cursor));
        self.future.clear();
    }

    /// Trades the present state for the one before or after it.
    pub fn travel(&mut self, direction: Direction, grid: &Grid, cursor: usize) -> Option<(Grid, usize)> {
        let (from, to) = if direction == Direction::Back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let state = from.pop_back()?;
        to.push_back((grid.clone(), cursor));
        Some(state)
    }
}
