//! Edits that are not worth a trial: they cannot compile, or leave code that no teacher would write. A compiler reports
//! some kinds of error only once others are gone, so each kind that is caught here saves a build.

use crate::check::code::names_out_of_scope;
use crate::check::edits::Edit;
use crate::languages::Source;
use crate::languages::tree::{Construct, Node, Tree};

/// Tells which edits leave a text worse than it is.
pub struct Screen<'a> {
    tree: &'a Tree,
    blemishes: usize,
}

impl<'a> Screen<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, blemishes: blemishes(tree) }
    }

    pub fn text(&self) -> &str {
        &self.tree.source.text
    }

    /// The edited text, if it is no worse.
    pub fn pass(&self, edit: &Edit) -> Option<Source> {
        let edited = Tree::of(self.tree.source.with_text(edit.apply(self.text())).ok()?);
        if blemishes(&edited) > self.blemishes { None } else { Some(edited.source) }
    }
}

fn blemishes(tree: &Tree) -> usize {
    let root = Node::root(tree);
    let odd_nodes = root.descendants().filter(|&node| is_stray_jump(node) || hides_code(node) || is_pointless(node));
    let out_of_scope = if root.idioms().semantics.checks_types { names_out_of_scope(root) } else { 0 };
    odd_nodes.count() + out_of_scope + usize::from(tree.source.tree.root_node().has_error())
}

/// It has no loop to leave.
fn is_stray_jump(node: Node) -> bool {
    let needs_loop = node.is(Construct::Break) || node.is(Construct::Continue);
    needs_loop && !node.statements_around().any(|around| around.is_loop() || around.is(Construct::Switch))
}

/// Statements follow it that can never run.
fn hides_code(node: Node) -> bool {
    node.is_jump() && node.later().iter().any(|later| later.is_statement())
}

/// As `i > i`, `0 < 1`, `n + 0` and `x = x` are.
fn is_pointless(node: Node) -> bool {
    let Some((left, sign, right)) = node.operation().or(node.assignment()) else { return false };
    let are_constants = left.is(Construct::Number) && right.is(Construct::Number);
    match sign {
        "+" | "+=" => are_constants || left.text() == "0" || right.text() == "0",
        "-" | "-=" => are_constants || left.text() == right.text() || right.text() == "0",
        "*" => matches!(left.text(), "0" | "1") || right.text() == "0",
        "<<" | ">>" => false,
        _ => are_constants || left.text() == right.text(),
    }
}
