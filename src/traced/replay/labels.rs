//! What is written on the nodes of the tree. A node's [`Choice`] is its number, in the order of the run.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::run::Choice;
use crate::words::{printable, shortened};

const MOST_COLUMNS: usize = 32;

#[derive(Default)]
pub struct Label {
    /// What was chosen on the way to it.
    pub choice: String,
    /// The path, or the call. Empty if the choices that lead to it say it best.
    pub node: String,
}

/// The first replay to reach a node labels it, for all.
#[derive(Default)]
pub struct Labels(Mutex<Table>);

/// A run has millions of nodes, so their labels are packed into one text, a line each.
#[derive(Default)]
struct Table {
    text: String,
    /// For each node, where the two lines of its label begin.
    labels: Vec<u32>,
    /// For each node, where its result begins. No result begins at 0.
    results: Vec<u32>,
}

impl Table {
    /// Returns where it begins.
    fn add_line(&mut self, line: &str) -> u32 {
        let start = self.text.len() as u32;
        let line = printable(line);
        self.text.push_str(&if line.len() > MOST_COLUMNS { shortened(&line, MOST_COLUMNS) } else { line });
        self.text.push('\n');
        start
    }

    fn lines_from(&self, start: u32) -> impl Iterator<Item = String> {
        self.text[start as usize..].lines().map(String::from)
    }
}

impl Labels {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, choice: Choice, label: impl FnOnce() -> Label) {
        let mut table = self.table();
        if choice as usize == table.labels.len() {
            let Label { choice, node } = label();
            let start = table.add_line(&choice);
            table.add_line(&node);
            table.labels.push(start);
        }
    }

    pub fn get(&self, choice: Choice) -> Label {
        let table = self.table();
        let Some(&start) = table.labels.get(choice as usize) else { return Label::default() };
        let mut lines = table.lines_from(start);
        Label { choice: lines.next().unwrap_or_default(), node: lines.next().unwrap_or_default() }
    }

    /// What the node's call returned.
    pub fn note_result(&self, choice: Choice, result: impl FnOnce() -> String) {
        let mut table = self.table();
        let nodes = table.labels.len();
        table.results.resize(nodes, 0);
        if table.results.get(choice as usize) == Some(&0) {
            table.results[choice as usize] = table.add_line(&result());
        }
    }

    /// It may come from a later step than the one that asks.
    pub fn result(&self, choice: Choice) -> Option<String> {
        let table = self.table();
        let &start = table.results.get(choice as usize).filter(|&&start| start > 0)?;
        table.lines_from(start).next()
    }
}
