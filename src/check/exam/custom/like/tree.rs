//! What is true of a binary tree in every example.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use crate::problem_kit::exam::Picker;
use crate::values::{BinaryTree, TreeNode};

/// The values of a tree from left to right. Those of a search tree are sorted, so they can be drawn as any list is.
pub fn values_in_order(tree: &Json) -> Option<Vec<Json>> {
    let tree = BinaryTree::from_levels(tree.as_array()?).ok()?;
    Some(tree.in_order().into_iter().map(|number| tree.nodes[number].value.clone()).collect())
}

/// A tree of a random shape that has these values from left to right.
pub fn draw(values: &[Json], picker: &mut Picker) -> Json {
    let mut tree = BinaryTree::default();
    if !values.is_empty() {
        grow(&mut tree, values, 0..=values.len() - 1, picker);
    }
    tree.levels_from(0).into()
}

/// Adds a subtree for a part of the values, and gives the number of its root.
fn grow(tree: &mut BinaryTree, values: &[Json], part: RangeInclusive<usize>, picker: &mut Picker) -> usize {
    let (first, last) = part.into_inner();
    let middle = first + picker.below(last - first + 1);
    let root = tree.nodes.len();
    tree.nodes.push(TreeNode { value: values[middle].clone(), children: [None; 2] });
    if middle > first {
        tree.nodes[root].children[0] = Some(grow(tree, values, first..=middle - 1, picker));
    }
    if middle < last {
        tree.nodes[root].children[1] = Some(grow(tree, values, middle + 1..=last, picker));
    }
    root
}

/// Each subtree by itself, and the tree without each subtree.
pub fn smaller(tree: &[Json]) -> Vec<Json> {
    let Ok(tree) = BinaryTree::from_levels(tree) else { return Vec::new() };
    let mut trees: Vec<Json> = (1..tree.nodes.len()).map(|root| tree.levels_from(root).into()).collect();
    for parent in 0..tree.nodes.len() {
        for side in 0..2 {
            let mut cut = tree.clone();
            if cut.nodes[parent].children[side].take().is_some() {
                trees.push(cut.levels_from(0).into());
            }
        }
    }
    trees
}
