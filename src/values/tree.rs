//! A binary tree, which LeetCode writes level by level, with `null` for a missing child.

use std::collections::VecDeque;

use serde_json::Value as Json;

/// The root is node 0, and every node comes after its parent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BinaryTree {
    pub nodes: Vec<TreeNode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub value: Json,
    /// The numbers of its left and its right child.
    pub children: [Option<usize>; 2],
}

impl BinaryTree {
    /// The error is the index of an item that no node is left to be the parent of.
    pub fn from_levels(items: &[Json]) -> Result<Self, usize> {
        let mut tree = Self::default();
        for (index, item) in items.iter().enumerate().filter(|(_, item)| !item.is_null()) {
            if index > 0 {
                // After the root, each node in turn has two items for its children.
                let number = tree.nodes.len();
                let parent = tree.nodes.get_mut((index - 1) / 2).ok_or(index)?;
                parent.children[(index - 1) % 2] = Some(number);
            }
            tree.nodes.push(TreeNode { value: item.clone(), children: [None; 2] });
        }
        Ok(tree)
    }

    /// The subtree under a node, in LeetCode's notation.
    pub fn levels_from(&self, root: usize) -> Vec<Json> {
        let mut items = Vec::new();
        let mut waiting = VecDeque::from([Some(root)]);
        while let Some(number) = waiting.pop_front() {
            match number.and_then(|number| self.nodes.get(number)) {
                Some(node) => {
                    items.push(node.value.clone());
                    waiting.extend(node.children);
                }
                None => items.push(Json::Null),
            }
        }
        while items.last() == Some(&Json::Null) {
            items.pop();
        }
        items
    }

    /// The nodes' numbers from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut above = Vec::new();
        let mut next = if self.nodes.is_empty() { None } else { Some(0) };
        loop {
            while let Some(number) = next {
                above.push(number);
                next = self.nodes[number].children[0];
            }
            let Some(number) = above.pop() else { return order };
            order.push(number);
            next = self.nodes[number].children[1];
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn tree(items: &Json) -> Result<BinaryTree, usize> {
        BinaryTree::from_levels(items.as_array().unwrap())
    }

    #[test]
    fn a_tree_is_written_as_it_was_read() {
        for items in [json!([]), json!([1]), json!([1, null, 2, 3]), json!([5, 4, 8, 11, null, 13, 4, 7, 2])] {
            assert_eq!(json!(tree(&items).unwrap().levels_from(0)), items);
        }
        assert_eq!(json!(tree(&json!([1, null, 2, 3, null])).unwrap().levels_from(1)), json!([2, 3]));
        assert_eq!(tree(&json!([1, null, 2, 3])).unwrap().in_order(), [0, 2, 1]);
    }

    #[test]
    fn a_node_needs_a_parent() {
        assert_eq!(tree(&json!([null, 1])), Err(1));
        assert_eq!(tree(&json!([1, null, null, 2])), Err(3));
    }
}
