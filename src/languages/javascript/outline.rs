//! The functions of a JavaScript file, and how its own top level would call each.

use tree_sitter::Node;

use super::syntax::{called_name, function_name, is_function, parameters, without_export};
use crate::languages::declared::declared_type;
use crate::languages::nodes::{child_of_kind, children, descendants, first_line};
use crate::languages::parsed::Parsed;
use crate::values::{Function, Parameter, Type};

/// The variable that is given a default export without a name.
pub const DEFAULT_EXPORT: &str = "tb_default";

pub struct Definition<'a> {
    pub name: &'a str,
    pub class: Option<&'a str>,
    pub node: Node<'a>,
    /// The expression that is called, such as `new Solution().permute`.
    pub callee: String,
}

/// The functions that one top-level statement defines.
pub fn definitions<'a>(source: &'a Parsed, statement: Node<'a>) -> Vec<Definition<'a>> {
    let node = without_export(statement);
    match node.kind() {
        "lexical_declaration" | "variable_declaration" => {
            children(node).into_iter().flat_map(|declarator| held_by(source, declarator, "name", "value")).collect()
        }
        "expression_statement" => {
            children(node).into_iter().flat_map(|assignment| held_by(source, assignment, "left", "right")).collect()
        }
        _ => match source.field(node, "name") {
            "" => defined_as(source, DEFAULT_EXPORT, node),
            name => defined_as(source, name, node),
        },
    }
}

fn held_by<'a>(source: &'a Parsed, node: Node<'a>, holder: &str, value: &str) -> Vec<Definition<'a>> {
    match node.child_by_field_name(value) {
        Some(value) => defined_as(source, source.field(node, holder), value),
        None => Vec::new(),
    }
}

/// `holder` is the expression whose value it is.
fn defined_as<'a>(source: &'a Parsed, holder: &'a str, value: Node<'a>) -> Vec<Definition<'a>> {
    if is_function(value) {
        let name = match function_name(source, value) {
            "" => "default",
            name => name,
        };
        return vec![match holder.split_once(".prototype.") {
            Some((class, _)) => {
                Definition { name, class: Some(class), node: value, callee: format!("new {class}().{name}") }
            }
            None => Definition { name, class: None, node: value, callee: holder.into() },
        }];
    }
    let is_class = matches!(value.kind(), "class_declaration" | "class");
    let members = match value.child_by_field_name("body") {
        Some(body) if is_class => children(body),
        _ if value.kind() == "object" => children(value),
        _ => Vec::new(),
    };
    let mut found = Vec::new();
    for member in members {
        let node = member.child_by_field_name("value").unwrap_or(member);
        let name = function_name(source, node);
        if !is_function(node) || matches!(name, "" | "constructor") || name.starts_with('#') {
            continue;
        }
        let needs_object = is_class && child_of_kind(member, "static").is_none();
        let callee = if needs_object { format!("new {holder}().{name}") } else { format!("{holder}.{name}") };
        found.push(Definition { name, class: is_class.then_some(holder), node, callee });
    }
    found
}

impl Definition<'_> {
    pub fn function(&self, source: &Parsed) -> Function {
        let comment = comment_before(source, self.node);
        let numbered = parameters(self.node).into_iter().zip(1..);
        let mut params: Vec<Parameter> =
            numbered.filter_map(|(param, number)| parameter(source, param, number, comment)).collect();
        // Whatever follows an optional parameter may be left out too, and is then `undefined`.
        for param in params.iter_mut().skip_while(|param| !param.has_default) {
            param.has_default = true;
        }
        let calls = descendants(self.node).map(|call| called_name(source, call)).filter(|name| !name.is_empty());
        Function {
            name: self.name.into(),
            class: self.class.map(Into::into),
            params,
            returns: type_of(documented_type(comment, |tag, _| tag.starts_with("return"))),
            line: first_line(self.node),
            calls: calls.map(Into::into).collect(),
            has_recursive_helper: descendants(self.node).any(|inner| inner != self.node && calls_itself(source, inner)),
        }
    }
}

fn calls_itself(source: &Parsed, node: Node) -> bool {
    let name = if is_function(node) { function_name(source, node) } else { "" };
    !name.is_empty() && descendants(node).any(|call| called_name(source, call) == name)
}

/// `...rest` is none.
fn parameter(source: &Parsed, node: Node, number: usize, comment: &str) -> Option<Parameter> {
    let target = node.child_by_field_name("left").unwrap_or(node);
    let name = match target.kind() {
        "rest_pattern" => return None,
        "identifier" => source.text_of(target).to_owned(),
        _ => format!("arg{number}"),
    };
    let declared = documented_type(comment, |tag, word| tag == "param" && word == name);
    // Nothing holds a comment to the truth. It is believed about nodes, which an argument's text cannot tell.
    let is_of_nodes = declared.contains("TreeNode") || declared.contains("ListNode");
    let ty = if is_of_nodes { type_of(declared) } else { Type::ANY };
    Some(Parameter { declared: declared.into(), ty, name, has_default: target != node })
}

/// The comment that stands right before the function's statement.
fn comment_before<'a>(source: &'a Parsed, function: Node) -> &'a str {
    let starts_on_its_line = |node: &Node| first_line(*node) == first_line(function);
    let around = std::iter::successors(Some(function), Node::parent).take_while(starts_on_its_line);
    let comment = around.filter_map(|node| node.prev_sibling()).find(|node| node.kind() == "comment");
    comment.map_or("", |comment| source.text_of(comment))
}

/// LeetCode writes `@param {number[]} nums`. `is_wanted` is asked of each tag, and of the word after its type.
fn documented_type(comment: &str, is_wanted: impl Fn(&str, &str) -> bool) -> &str {
    for entry in comment.split('@').skip(1) {
        if let Some((tag, rest)) = entry.split_once('{')
            && let Some((declared, after)) = rest.split_once('}')
            && is_wanted(tag.trim(), after.split_whitespace().next().unwrap_or_default())
        {
            return declared;
        }
    }
    ""
}

fn type_of(documented: &str) -> Type {
    declared_type(documented, Type::LONG, documented.matches("[]").count())
}
