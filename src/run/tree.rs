//! The search tree at one step. It is never stored: the open calls give its spine, and a finished branch is unfolded
//! by replaying to the step where it returned.

use std::collections::HashMap;
use std::time::Instant;

use super::{Branch, Choice, Timeline, Turn, TurnState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The root of the whole search has no choice of its own, and holds 0.
    pub turn: Turn,
    /// How many choices lead here: its level.
    pub depth: usize,
    /// The call below it recorded an answer. Unknown, and false, while the node is folded.
    pub answer: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

impl Node {
    /// Its finished branch, if there is more to see in it.
    pub fn folded(&self) -> Option<Branch> {
        match self.turn.state {
            TurnState::Tried(branch) if self.children.is_empty() && !branch.leaf => Some(branch),
            _ => None,
        }
    }
}

/// The loops of finished calls, by their branch. The past never changes, so they can be kept.
#[derive(Default)]
pub struct Subtrees(HashMap<Branch, (bool, Vec<Turn>)>);

impl Subtrees {
    const MOST_TURNS: usize = 100_000;

    fn get(
        &mut self,
        branch: Branch,
        level: usize,
        timeline: &mut Timeline,
        deadline: Instant,
    ) -> Option<(bool, Vec<Turn>)> {
        if !self.0.contains_key(&branch) {
            let run = timeline.peek(branch.returned_at, deadline)?;
            if self.0.values().map(|(_, turns)| turns.len() + 16).sum::<usize>() >= Self::MOST_TURNS {
                self.0.clear();
            }
            self.0.insert(branch, (run.level(level).is_some_and(|open| open.answer), run.turns(level)));
        }
        self.0.get(&branch).cloned()
    }
}

/// Part of the tree. Node 0 is its top, and a parent comes before its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The choices that lead to node 0.
    above: Vec<Choice>,
}

impl Tree {
    /// The root of the search alone.
    pub fn root() -> Self {
        let turn = Turn { choice: 0, state: TurnState::InHand { step: 0 } };
        Self { nodes: vec![Node { turn, depth: 0, answer: false, parent: None, children: Vec::new() }], above: vec![] }
    }

    /// The node that `path` leads to, alone, or the last one on the way that exists. `None` if time ran out.
    pub fn at(path: &[Choice], timeline: &mut Timeline, subtrees: &mut Subtrees, deadline: Instant) -> Option<Self> {
        let mut tree = Self::root();
        for (depth, &choice) in path.iter().enumerate() {
            let on_spine = matches!(tree.nodes[0].turn.state, TurnState::InHand { .. });
            let turn = match timeline.now().level(depth).and_then(|open| open.in_hand) {
                Some((held, step)) if on_spine && held == choice => Turn { choice, state: TurnState::InHand { step } },
                _ => {
                    tree.unfold(0, timeline, subtrees, deadline)?;
                    let Some(child) = tree.child(0, choice) else { break };
                    tree.nodes[child].turn
                }
            };
            tree.above.push(choice);
            tree.nodes = vec![Node::new(turn, depth + 1, None)];
        }
        tree.fold_since(1);
        Some(tree)
    }

    /// Gives a node its children, if it has any and they are not there yet. `None` if time ran out.
    pub fn unfold(
        &mut self,
        index: usize,
        timeline: &mut Timeline,
        subtrees: &mut Subtrees,
        deadline: Instant,
    ) -> Option<()> {
        let node = &self.nodes[index];
        let now = timeline.now();
        let depth = node.depth;
        let (answer, turns) = match (node.folded(), now.level(depth)) {
            (Some(branch), _) => subtrees.get(branch, depth, timeline, deadline)?,
            (None, Some(open)) if matches!(node.turn.state, TurnState::InHand { .. }) && node.children.is_empty() => {
                (open.answer, now.turns(depth))
            }
            _ => return Some(()),
        };
        let first = self.nodes.len();
        self.nodes.extend(turns.into_iter().map(|turn| Node::new(turn, depth + 1, Some(index))));
        self.nodes[index].children = (first..self.nodes.len()).collect();
        self.nodes[index].answer = answer;
        Some(())
    }

    /// Takes back the unfolding done since the tree had `length` nodes.
    pub fn fold_since(&mut self, length: usize) {
        for parent in self.nodes.split_off(length).into_iter().filter_map(|node| node.parent) {
            if let Some(parent) = self.nodes.get_mut(parent) {
                parent.children.clear();
                parent.answer = false;
            }
        }
    }

    pub fn child(&self, index: usize, choice: Choice) -> Option<usize> {
        self.nodes[index].children.iter().copied().find(|&child| self.nodes[child].turn.choice == choice)
    }

    /// The choices from the root of the search to a node.
    pub fn path(&self, index: usize) -> Vec<Choice> {
        let below = std::iter::successors(Some(index), |&index| self.nodes[index].parent).filter(|&index| index != 0);
        let below: Vec<_> = below.map(|index| self.nodes[index].turn.choice).collect();
        self.above.iter().chain(below.iter().rev()).copied().collect()
    }
}

impl Node {
    fn new(turn: Turn, depth: usize, parent: Option<usize>) -> Self {
        let answer = matches!(turn.state, TurnState::Tried(branch) if branch.leaf && branch.solutions > 0);
        Self { turn, depth, answer, parent, children: Vec::new() }
    }
}
