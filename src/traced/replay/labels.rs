//! What is written on the nodes of the tree. A node's [`Choice`] is its number, in the order of the calls.

use std::sync::{Mutex, PoisonError};

use crate::run::Choice;
use crate::words::{printable, shortened};

const MOST_COLUMNS: usize = 32;

#[derive(Default)]
pub struct Label {
    /// What was chosen on the way to it.
    pub choice: String,
    /// The path, where there is one.
    pub node: String,
}

/// A run has millions of nodes, so their labels are packed into one text.
#[derive(Default)]
pub struct Labels(Mutex<(String, Vec<u32>)>);

impl Labels {
    /// The first replay to reach a node labels it.
    pub fn note(&self, choice: Choice, label: impl FnOnce() -> Label) {
        let (text, starts) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if choice as usize == starts.len() {
            let Label { choice, node } = label();
            starts.push(text.len() as u32);
            for part in [choice, node] {
                let part = printable(&part);
                text.push_str(&if part.len() > MOST_COLUMNS { shortened(&part, MOST_COLUMNS) } else { part });
                text.push('\n');
            }
        }
    }

    pub fn get(&self, choice: Choice) -> Label {
        let (text, starts) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let from_there = starts.get(choice as usize).and_then(|&start| text.get(start as usize..));
        let mut parts = from_there.unwrap_or_default().lines().map(String::from);
        Label { choice: parts.next().unwrap_or_default(), node: parts.next().unwrap_or_default() }
    }
}
