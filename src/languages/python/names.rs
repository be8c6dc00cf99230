//! The names that a piece of Python defines, calls and uses.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::languages::nodes::{children, descendants};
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

/// Functions and methods alike.
pub fn called<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    let callees = descendants(node).filter_map(|call| call.child_by_field_name("function"));
    callees.map(|callee| source.text_of(callee.child_by_field_name("attribute").unwrap_or(callee))).collect()
}

/// Every name, those of attributes too.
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

/// The variables and functions that must come from outside.
pub fn used<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    let own = assigned(source, node);
    let mut names = Names::new();
    for part in descendants(node) {
        // In `a.b` and in `f(b=1)`, `b` is no variable.
        let not_a_variable = match part.kind() {
            "attribute" => part.child_by_field_name("attribute"),
            "keyword_argument" | "function_definition" => part.child_by_field_name("name"),
            _ => None,
        };
        for child in children(part) {
            let name = source.text_of(child);
            let is_variable = child.kind() == "identifier" && Some(child) != not_a_variable;
            if is_variable && (part.kind() == "call" || !own.contains(name)) {
                names.insert(name);
            }
        }
    }
    names
}

pub fn attributes<'a>(source: &'a Parsed, node: Node<'a>) -> Names<'a> {
    descendants(node).filter(|part| part.kind() == "attribute").map(|part| source.field(part, "attribute")).collect()
}
