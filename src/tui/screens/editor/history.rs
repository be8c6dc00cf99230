//! Undo and redo. A grid is small, so each state is kept whole.

use std::collections::VecDeque;

const MOST_STATES: usize = 10_000;

pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }

    /// Call it with the state that is about to be changed.
    pub fn note(&mut self, present: T) {
        if self.past.len() == MOST_STATES {
            self.past.pop_front();
        }
        self.past.push_back(present);
        self.future.clear();
    }

    /// Trades the present state for the one before it.
    pub fn undo(&mut self, present: T) -> Option<T> {
        let state = self.past.pop_back()?;
        self.future.push(present);
        Some(state)
    }

    /// Trades the present state for the one after it.
    pub fn redo(&mut self, present: T) -> Option<T> {
        let state = self.future.pop()?;
        self.past.push_back(present);
        Some(state)
    }
}
