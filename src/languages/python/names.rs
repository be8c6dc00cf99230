//! The names that a piece of Python defines, calls and uses. An attribute counts as a name.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::languages::nodes::descendants;
use crate::languages::parsed::Parsed;

pub type Names<'a> = BTreeSet<&'a str>;

/// The function or class that a statement defines, under any decorators.
pub fn definition(statement: Node) -> Option<Node> {
    let node = statement.child_by_field_name("definition").unwrap_or(statement);
    matches!(node.kind(), "function_definition" | "class_definition").then_some(node)
}

/// The name and the lambda of `fact = lambda n: ...`, if it calls itself. Any other is only a shorthand.
pub fn recursive_lambda<'a>(source: &'a Parsed, statement: Node<'a>) -> Option<(&'a str, Node<'a>)> {
    let assignment = statement.named_child(0)?;
    let name = source.field(assignment, "left");
    let lambda = assignment.child_by_field_name("right")?;
    (lambda.kind() == "lambda" && called(source, lambda).contains(name)).then_some((name, lambda))
}

pub fn called<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    let callees = descendants(node).filter_map(|call| call.child_by_field_name("function"));
    callees.map(|callee| source.text_of(callee.child_by_field_name("attribute").unwrap_or(callee))).collect()
}

pub fn mentioned<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    descendants(node).filter(|node| node.kind() == "identifier").map(|node| source.text_of(node)).collect()
}

/// Those that get a value. To set an item or an attribute is not to assign its owner.
pub fn assigned<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    let mut names = Names::new();
    for part in descendants(node) {
        let target = match part.kind() {
            "assignment" | "for_statement" | "for_in_clause" => part.child_by_field_name("left"),
            "parameters" | "lambda_parameters" | "as_pattern_target" => Some(part),
            _ => None,
        };
        if let Some(target) = target.filter(|target| !matches!(target.kind(), "subscript" | "attribute")) {
            names.extend(mentioned(source, target));
        }
    }
    names
}

/// Those that must come from outside.
pub fn used<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    let mut names = &mentioned(source, node) - &assigned(source, node);
    names.extend(called(source, node));
    names
}
