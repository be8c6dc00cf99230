//! Undo and redo. A grid is small, so each state is kept whole.

use std::collections::VecDeque;

use super::EditorMode;
use crate::sudoku::attempt::Attempt;
use crate::tui::keys::Direction;

const MOST_STATES: usize = 10_000;

pub struct Snapshot {
    pub attempt: Attempt,
    pub cursor: usize,
    /// Undoing a given goes back to typing, so that a locked given never changes.
    pub mode: EditorMode,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: VecDeque<Snapshot>,
}

impl History {
    /// Call it with the state that is about to be changed.
    pub fn note(&mut self, present: Snapshot) {
        if self.past.len() == MOST_STATES {
            self.past.pop_front();
        }
        self.past.push_back(present);
        self.future.clear();
    }

    /// Trades the present state for the one before or after it.
    pub fn travel(&mut self, direction: Direction, present: Snapshot) -> Option<Snapshot> {
        let (from, to) = if direction == Direction::Back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let state = from.pop_back()?;
        to.push_back(present);
        Some(state)
    }
}
