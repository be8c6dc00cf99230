//! A binary tree that the entry was given, and which of its nodes each open call is at.
//!
//! The log names a node only by its value, as `TreeNode(5)`. So a call's node is looked for next to its caller's.

use super::open_tree::OpenTree;
use crate::traced::Prepared;
use crate::traced::cursor::Activation;
use crate::traced::log::Datum;
use crate::values::{BinaryTree, Type};

/// No board has room for more.
const MOST_NODES: usize = 200;
/// What the probes call a node of a tree or of a linked list.
const NODE_CLASSES: [&str; 3] = ["TreeNode", "ListNode", "node"];
/// How a line takes the left child, and the right one.
const LINKS: [[&str; 2]; 2] = [[".left", "->left"], [".right", "->right"]];

pub struct GivenTree {
    pub tree: BinaryTree,
    /// For each line of the source, the side that it takes, if it names just one.
    sides: Vec<Option<usize>>,
}

impl GivenTree {
    /// The first of the arguments that is a tree.
    pub fn of(prepared: &Prepared) -> Option<Self> {
        let index = prepared.entry.function.as_ref()?.params.iter().position(|param| param.ty == Type::TREE)?;
        let tree = BinaryTree::from_levels(prepared.arguments.get(index)?.as_array()?).ok()?;
        let sides = prepared.source.text.lines().map(side_taken).collect();
        (1..=MOST_NODES).contains(&tree.nodes.len()).then_some(Self { tree, sides })
    }

    /// What a node holds, as the board writes it.
    pub fn label(&self, node: usize) -> String {
        let value = &self.tree.nodes[node].value;
        value.as_str().map_or_else(|| value.to_string(), String::from)
    }

    /// The node of each call, from the entry down, for as long as they can be followed. `level_of` gives a call's level
    /// in the `search`, by its depth.
    pub fn nodes_of(
        &self,
        calls: &[Activation],
        search: &OpenTree,
        level_of: impl Fn(usize) -> Option<usize>,
    ) -> Vec<usize> {
        let mut nodes = vec![0];
        for (depth, [caller, call]) in calls.array_windows().enumerate() {
            let above = nodes[depth];
            let is_held = |&node: &usize| call.arguments.iter().any(|(_, value)| names_node(value, &self.label(node)));
            let mut children = self.tree.nodes[above].children;
            let side = self.sides.get(caller.line.saturating_sub(1)).copied().flatten();
            // Where both children hold one value, a line that takes both takes the right one second.
            let is_second_call = level_of(depth).is_some_and(|level| search.turns(level).len() > 1);
            if side.map_or(is_second_call, |side| side == 1) {
                children.reverse();
            }
            let mut candidates: Vec<usize> = children.into_iter().flatten().collect();
            let hands_on_its_own = side.is_none() && caller.function != call.function;
            candidates.insert(if hands_on_its_own { 0 } else { candidates.len() }, above);
            match candidates.into_iter().find(is_held) {
                Some(node) => nodes.push(node),
                None => break,
            }
        }
        nodes
    }
}

fn side_taken(line: &str) -> Option<usize> {
    match LINKS.map(|links| links.iter().any(|link| line.contains(link))) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    }
}

fn names_node(value: &Datum, label: &str) -> bool {
    value_of_node(value) == Some(label)
}

/// The `5` of `TreeNode(5)`.
pub fn value_of_node(node: &Datum) -> Option<&str> {
    let Datum::Other(described) = node else { return None };
    let (class, rest) = described.split_once('(')?;
    if NODE_CLASSES.contains(&class) { rest.strip_suffix(')').filter(|it| !it.is_empty()) } else { None }
}
