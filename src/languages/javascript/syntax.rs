//! Reading JavaScript's functions and patterns.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::languages::nodes::{children, descendants};
use crate::languages::parsed::Parsed;

pub type Names<'a> = BTreeSet<&'a str>;

pub fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "function_declaration"
            | "generator_function_declaration"
            | "function_expression"
            | "generator_function"
            | "arrow_function"
            | "method_definition"
    )
}

/// The function's own name, or that of the variable or the property that it is given to. It is empty if there is neither.
pub fn function_name<'a>(source: &'a Parsed, function: Node) -> &'a str {
    let holder = function.parent().and_then(|parent| match parent.kind() {
        "variable_declarator" => parent.child_by_field_name("name"),
        "pair" => parent.child_by_field_name("key"),
        "field_definition" => parent.child_by_field_name("property"),
        "assignment_expression" => parent.child_by_field_name("left"),
        _ => None,
    });
    let held_as = holder.map(|holder| source.text_of(holder.child_by_field_name("property").unwrap_or(holder)));
    let own = source.field(function, "name");
    match held_as {
        Some("exports") if !own.is_empty() => own,
        Some(name) if is_name(name) => name,
        _ if is_name(own) => own,
        _ => "",
    }
}

fn is_name(text: &str) -> bool {
    text.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '$' | '#'))
}

/// Each is a name or a pattern, with its default if it has one.
pub fn parameters(function: Node) -> Vec<Node> {
    match function.child_by_field_name("parameters") {
        Some(list) => children(list),
        None => Vec::from_iter(function.child_by_field_name("parameter")),
    }
}

/// The variables that get a value: `a` and `b` in `[a, b = 0]`, and none in `list[i]`.
pub fn bound_names<'a>(source: &'a Parsed, pattern: Node) -> Vec<&'a str> {
    let inner = match pattern.kind() {
        "identifier" | "shorthand_property_identifier_pattern" => return vec![source.text_of(pattern)],
        "assignment_pattern" | "object_assignment_pattern" => Vec::from_iter(pattern.child_by_field_name("left")),
        "pair_pattern" => Vec::from_iter(pattern.child_by_field_name("value")),
        "array_pattern" | "object_pattern" | "rest_pattern" => children(pattern),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|part| bound_names(source, part)).collect()
}

/// The name of the function or the method that is called. It is empty for a node that is no call.
pub fn called_name<'a>(source: &'a Parsed, call: Node) -> &'a str {
    let callee = call.child_by_field_name("function");
    callee.map_or("", |callee| source.text_of(callee.child_by_field_name("property").unwrap_or(callee)))
}

/// Every name, those of properties too. A member is also there whole, as `process.exit`.
pub fn mentioned<'a>(source: &'a Parsed, node: Node) -> Names<'a> {
    let is_name = |part: &Node| part.kind().contains("identifier") || part.kind() == "member_expression";
    descendants(node).filter(is_name).map(|name| source.text_of(name)).collect()
}

/// What `export` stands before, or else the statement itself.
pub fn without_export(statement: Node) -> Node {
    if statement.kind() != "export_statement" {
        return statement;
    }
    statement.child_by_field_name("declaration").or(statement.child_by_field_name("value")).unwrap_or(statement)
}
