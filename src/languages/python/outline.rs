//! The functions of a Python file.

use tree_sitter::Node;

use super::names::{called, definition, recursive_lambda};
use super::top_level;
use crate::languages::declared::declared_type;
use crate::languages::nodes::{children, descendants, first_line};
use crate::languages::outline::{FileOutline, SOLUTION};
use crate::languages::parsed::Parsed;
use crate::values::{Function, Parameter, Type};

pub fn of(source: &Parsed) -> FileOutline {
    let statements = children(source.tree.root_node());
    let is_solution = |node: &Node| definition(*node).is_some_and(|class| source.field(class, "name") == SOLUTION);
    let mut outline = FileOutline::with_solutions(statements.iter().copied().filter(is_solution));
    for statement in statements {
        match definition(statement) {
            _ if outline.is_superseded(statement) => {}
            Some(class) if class.kind() == "class_definition" => outline.functions.extend(methods(source, class)),
            Some(_) => outline.functions.extend(function(source, statement, None)),
            None => {
                if let Some((name, lambda)) = recursive_lambda(source, statement) {
                    outline.functions.push(described(source, lambda, name, None, false));
                }
            }
        }
    }
    outline.program = top_level::program(source).iter().map(Node::byte_range).collect();
    outline
}

fn methods(source: &Parsed, class: Node) -> Vec<Function> {
    let name = source.field(class, "name");
    let members = class.child_by_field_name("body").map(children).unwrap_or_default();
    let constructor =
        members.iter().filter_map(|&member| definition(member)).find(|&it| source.field(it, "name") == "__init__");
    let mut needed = constructor.map(|it| described(source, it, name, None, true).params).unwrap_or_default();
    needed.retain(|param| !param.has_default);
    let mut methods = Vec::new();
    for member in members {
        let Some(mut method) = function(source, member, Some(name)) else { continue };
        // What the constructor needs comes before the method's own arguments.
        if !is_static(source, member) {
            method.params.splice(..0, needed.clone());
        }
        methods.push(method);
    }
    methods
}

fn is_static(source: &Parsed, statement: Node) -> bool {
    children(statement).iter().any(|&decorator| source.text_of(decorator) == "@staticmethod")
}

/// `__init__` and the like are none.
fn function(source: &Parsed, statement: Node, class: Option<&str>) -> Option<Function> {
    let node = definition(statement)?;
    let name = source.field(node, "name");
    if node.kind() != "function_definition" || name.ends_with("__") {
        return None;
    }
    Some(described(source, node, name, class, class.is_some() && !is_static(source, statement)))
}

fn described(source: &Parsed, node: Node, name: &str, class: Option<&str>, is_method: bool) -> Function {
    let params = node.child_by_field_name("parameters").map(children).unwrap_or_default();
    // A method may have been pasted without its class.
    let has_self = is_method || params.first().is_some_and(|&first| source.text_of(first) == "self");
    let after_self = usize::from(has_self);
    Function {
        name: name.into(),
        class: class.map(Into::into),
        params: params.into_iter().skip(after_self).filter_map(|param| parameter(source, param)).collect(),
        returns: annotated_type(source.field(node, "return_type")),
        line: first_line(node),
        calls: called(source, node).into_iter().map(Into::into).collect(),
        has_recursive_helper: descendants(node).any(|inner| inner != node && calls_itself(source, inner)),
    }
}

fn calls_itself(source: &Parsed, node: Node) -> bool {
    node.kind() == "function_definition" && called(source, node).contains(&source.field(node, "name"))
}

/// `*args` and the like are none.
fn parameter(source: &Parsed, node: Node) -> Option<Parameter> {
    let name = if node.kind().ends_with("parameter") { node.named_child(0)? } else { node };
    if name.kind() != "identifier" {
        return None;
    }
    let declared = source.field(node, "type");
    Some(Parameter {
        name: source.text_of(name).into(),
        declared: declared.into(),
        ty: annotated_type(declared),
        has_default: node.child_by_field_name("value").is_some(),
    })
}

fn annotated_type(annotation: &str) -> Type {
    declared_type(annotation, Type::LONG, 0)
}
