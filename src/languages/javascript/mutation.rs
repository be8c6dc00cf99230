//! Which lines may change what a container holds. Most cannot, and after those the tracer compares nothing.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::syntax::{Names, called_name, function_name, is_function};
use crate::languages::nodes::{descendants, first_line};
use crate::languages::parsed::Parsed;

/// Functions and methods of the library that leave their object and their arguments as they are.
const HARMLESS: &str = "Number String parseInt abs ceil floor max min trunc log charAt charCodeAt concat get has includes \
    indexOf join slice startsWith substring toString";

pub fn mutating_lines(source: &Parsed) -> BTreeSet<usize> {
    let root = source.tree.root_node();
    // What the file's own functions change is seen at their own lines.
    let functions = descendants(root).filter(|&node| is_function(node));
    let own: Names = functions.map(|function| function_name(source, function)).collect();
    let mutating = descendants(root).filter(|&node| mutates(source, node, &own));
    mutating.map(first_line).collect()
}

fn mutates(source: &Parsed, node: Node, own: &Names) -> bool {
    let is_no_variable = |field| node.child_by_field_name(field).is_some_and(|target| target.kind() != "identifier");
    match node.kind() {
        "assignment_expression" | "augmented_assignment_expression" => is_no_variable("left"),
        "update_expression" => is_no_variable("argument"),
        "unary_expression" => source.field(node, "operator") == "delete",
        "call_expression" => {
            let name = called_name(source, node);
            let callee = source.field(node, "function");
            let is_own = own.contains(name) && callee.trim_start_matches("this.") == name;
            !is_own && !HARMLESS.split_whitespace().any(|harmless| harmless == name)
        }
        _ => false,
    }
}
