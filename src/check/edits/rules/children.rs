//! One child of a tree's node, where the other is meant, or both are.

use crate::check::code::Code;
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::is_tested;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};

pub const RULES: &[Rule] = &[OTHER_CHILD, TEST_BOTH_CHILDREN];

/// A line was copied for the other side, and not changed.
const OTHER_CHILD: Rule = Rule {
    name: "other-child",
    tier: Tier::Classic,
    mistake: "wrong-value",
    example: "search(start.left, 0)\nsearch(«start.left → start.right», 0)",
    propose: other_child,
};

fn other_child(_: &Code, node: Node, edits: &mut Edits) {
    if let Some(splice) = to_other_side(node) {
        edits.replace(node, spliced(&[splice], node.file_text(), node.range()));
    }
}

/// A node with one child is taken for a leaf.
const TEST_BOTH_CHILDREN: Rule = Rule {
    name: "test-both-children",
    tier: Tier::Classic,
    mistake: "wrong-test",
    example: "if «not start.left → not start.left and not start.right»: return",
    propose: test_both_children,
};

fn test_both_children(code: &Code, node: Node, edits: &mut Edits) {
    if !is_tested(node) || node.is_logical() {
        return;
    }
    let splices: Vec<Splice> = node.descendants().filter_map(to_other_side).collect();
    if splices.len() == 1 {
        let mirrored = spliced(&splices, node.file_text(), node.range());
        edits.replace(node, code.write.and(node.text(), &mirrored));
    }
}

/// `None` unless it is a child, such as `node.left`.
fn to_other_side(node: Node) -> Option<Splice> {
    if !node.is(Construct::Member) {
        return None;
    }
    let side = node.pieces().pop()?;
    match side.text() {
        "left" => Some(Splice::of(side, "right")),
        "right" => Some(Splice::of(side, "left")),
        _ => None,
    }
}
