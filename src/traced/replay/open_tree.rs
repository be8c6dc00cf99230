//! The open part of the tree: the nodes from the root down to the running call, and the branches that each has finished.

use crate::run::{Branch, Choice, OpenNode, Turn, TurnState};
use crate::traced::log::{Datum, MOST_ITEMS};

#[derive(Clone, Default)]
pub struct Node {
    choice: Choice,
    placed_at: u64,
    first_branch: usize,
    pub solutions_before: u64,
    /// It has recorded an answer of its own.
    pub answer: bool,
    /// What it has placed for its next call.
    pub chosen: Option<Datum>,
}

#[derive(Clone, Default)]
pub struct OpenTree {
    nodes: Vec<Node>,
    /// The finished branches of the open nodes, the root's first.
    branches: Vec<Branch>,
    /// A node's choice is its number, in the order of the calls.
    pub next_choice: Choice,
}

impl OpenTree {
    pub fn make_root(&mut self) {
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
        }
    }

    pub fn open(&mut self, placed_at: u64, solutions_before: u64) {
        let first_branch = self.branches.len();
        self.nodes.push(Node {
            choice: self.next_choice,
            placed_at,
            solutions_before,
            first_branch,
            ..Node::default()
        });
        self.next_choice += 1;
    }

    /// `found` counts the answers of the whole run so far.
    pub fn close(&mut self, returned_at: u64, found: u64, undone: bool) {
        let Some(Node { choice, placed_at, solutions_before, first_branch, .. }) = self.nodes.pop() else { return };
        let Some(parent) = self.nodes.last_mut() else { return };
        parent.chosen = None;
        let leaf = self.branches.len() == first_branch;
        // Like a list, a node keeps its first branches. The latest takes the last place.
        self.branches.truncate(first_branch.min(parent.first_branch + MOST_ITEMS - 1));
        self.branches.push(Branch {
            choice,
            undone,
            leaf,
            placed_at,
            returned_at,
            solutions: found - solutions_before,
        });
    }

    /// The deepest open node.
    pub fn running(&self) -> Option<&Node> {
        self.nodes.last()
    }

    pub fn running_mut(&mut self) -> Option<&mut Node> {
        self.nodes.last_mut()
    }

    pub fn levels_open(&self) -> usize {
        self.nodes.len()
    }

    pub fn level(&self, level: usize) -> Option<OpenNode> {
        let &Node { solutions_before, answer, .. } = self.nodes.get(level)?;
        let in_hand = self.nodes.get(level + 1).map(|below| (below.choice, below.placed_at));
        Some(OpenNode { solutions_before, answer, in_hand })
    }

    pub fn turns(&self, level: usize) -> Vec<Turn> {
        let start = |level: usize| self.nodes.get(level).map_or(self.branches.len(), |node| node.first_branch);
        let finished = &self.branches[start(level)..start(level + 1)];
        let mut turns: Vec<_> =
            finished.iter().map(|&branch| Turn { choice: branch.choice, state: TurnState::Tried(branch) }).collect();
        if let Some(below) = self.nodes.get(level + 1) {
            turns.push(Turn { choice: below.choice, state: TurnState::InHand { step: below.placed_at } });
        }
        turns
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.branches[..])
    }
}
