//! The open part of the tree: the nodes from the root down to the running call, and the choices that each has dealt with.

use crate::run::{Branch, Choice, OpenNode, Turn, TurnState};
use crate::traced::log::{Datum, MOST_ITEMS};

/// A node that has dealt with this many choices keeps no more rejections, so that its calls have the room.
const MOST_TURNS_WITH_REJECTIONS: usize = 100;

#[derive(Clone, Default)]
pub struct Node {
    pub choice: Choice,
    pub placed_at: u64,
    first_turn: usize,
    pub solutions_before: u64,
    /// It has recorded an answer of its own.
    pub answer: bool,
    /// What it has placed for its next call.
    pub chosen: Option<Datum>,
}

#[derive(Clone, Default)]
pub struct OpenTree {
    nodes: Vec<Node>,
    /// The finished turns of the open nodes, the root's first.
    turns: Vec<Turn>,
    /// A choice is its number, in the order of the run.
    pub next_choice: Choice,
}

impl OpenTree {
    pub fn make_root(&mut self) {
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
        }
    }

    pub fn open(&mut self, placed_at: u64, solutions_before: u64) {
        let first_turn = self.turns.len();
        self.nodes.push(Node { choice: self.next_choice, placed_at, solutions_before, first_turn, ..Node::default() });
        self.next_choice += 1;
    }

    /// `found` counts the answers of the whole run so far.
    pub fn close(&mut self, returned_at: u64, found: u64, undone: bool) {
        let Some(Node { choice, placed_at, solutions_before, first_turn, .. }) = self.nodes.pop() else { return };
        let Some(parent) = self.nodes.last_mut() else { return };
        parent.chosen = None;
        let leaf = self.turns.len() == first_turn;
        // Like a list, a node keeps its first turns. The latest takes the last place.
        self.turns.truncate(first_turn.min(parent.first_turn + MOST_ITEMS - 1));
        let branch = Branch { choice, undone, leaf, placed_at, returned_at, solutions: found - solutions_before };
        self.turns.push(Turn { choice, state: TurnState::Tried(branch) });
    }

    /// Adds a choice that led to no call to the running node. `None` if that has no room for it.
    pub fn reject(&mut self, state: TurnState) -> Option<Choice> {
        if self.turns.len() - self.nodes.last()?.first_turn >= MOST_TURNS_WITH_REJECTIONS {
            return None;
        }
        let choice = self.next_choice;
        self.turns.push(Turn { choice, state });
        self.next_choice += 1;
        Some(choice)
    }

    /// The open calls, from the root down to the running one.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn running_mut(&mut self) -> Option<&mut Node> {
        self.nodes.last_mut()
    }

    /// The choices in hand, from the root down.
    pub fn path(&self) -> impl Iterator<Item = Choice> {
        self.nodes.iter().skip(1).map(|node| node.choice)
    }

    pub fn level(&self, level: usize) -> Option<OpenNode> {
        let &Node { solutions_before, answer, .. } = self.nodes.get(level)?;
        let in_hand = self.nodes.get(level + 1).map(|below| (below.choice, below.placed_at));
        Some(OpenNode { solutions_before, answer, in_hand })
    }

    pub fn turns(&self, level: usize) -> Vec<Turn> {
        let start = |level: usize| self.nodes.get(level).map_or(self.turns.len(), |node| node.first_turn);
        let mut turns = self.turns[start(level)..start(level + 1)].to_vec();
        if let Some(below) = self.nodes.get(level + 1) {
            turns.push(Turn { choice: below.choice, state: TurnState::InHand { step: below.placed_at } });
        }
        turns
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.turns[..])
    }
}
