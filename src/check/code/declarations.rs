//! Finding the variables of a solution, and where each can be used.

use std::collections::HashSet;
use std::ops::Range;

use super::variable::Variable;
use crate::languages::idioms::{Library, Typed};
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub fn variables<'a>(nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let mut all: Vec<Variable> = nodes.iter().flat_map(|&node| declared_by(node)).collect();
    // A second assignment makes no second variable.
    let mut seen = HashSet::new();
    all.retain(|variable| seen.insert((variable.name.clone(), variable.scope.end)));
    all
}

/// How many times a variable is named where it cannot be used.
pub fn names_out_of_scope(root: Node) -> usize {
    let nodes: Vec<Node> = root.descendants().collect();
    let variables: Vec<Variable> = nodes.iter().flat_map(|&node| declared_by(node)).collect();
    let is_out_of_scope = |name: &&Node| {
        let mut named = variables.iter().filter(|it| it.name == name.text()).peekable();
        named.peek().is_some() && !named.any(|it| it.scope.contains(&name.start()) || it.declarator.holds(**name))
    };
    nodes.iter().filter(|node| node.is(Construct::Name)).filter(is_out_of_scope).count()
}

fn declared_by(node: Node) -> Vec<Variable> {
    let around = node.parent().unwrap_or(node).range();
    let scope = match node.construct() {
        Construct::Parameter => body_of(node.function()),
        Construct::ForEach => body_of(Some(node)),
        Construct::Field | Construct::Generator => around,
        Construct::Declaration => node.end()..around.end,
        Construct::Assignment if node.idioms().semantics.assignment_declares => return assigned_by(node),
        _ => return Vec::new(),
    };
    let declarators = node.parts(Part::Name).flat_map(each_target);
    declarators.filter_map(|declarator| declared(node, declarator, scope.clone())).collect()
}

fn declared<'a>(declaration: Node<'a>, declarator: Node<'a>, scope: Range<usize>) -> Option<Variable<'a>> {
    let idioms = declaration.idioms();
    let name = name_in(declarator)?.text();
    if name == idioms.words.own_object {
        return None;
    }
    let head = declarator.text().split(['=', '{', '(']).next().unwrap_or_default();
    let pointers = if idioms.semantics.pointers_are_arrays { head.matches('*').count() } else { 0 };
    let dimensions = "[]".repeat(head.matches('[').count() + pointers);
    let type_name = declaration.part(Part::Type).map_or(String::new(), |of_type| format!("{of_type}{dimensions}"));
    let typed = Typed { name: name.into(), ty: type_named(&type_name, &idioms.library), type_name };
    let value = declarator.part(Part::Value).or(declaration.part(Part::Value));
    Some(Variable { typed, declaration, declarator, value, scope })
}

fn assigned_by(assignment: Node) -> Vec<Variable> {
    let Some((left, "=", right)) = assignment.assignment() else { return Vec::new() };
    let targets = each_target(left);
    let values = match right.construct() {
        _ if targets.len() == 1 => vec![right],
        Construct::Items => right.children(),
        _ => Vec::new(),
    };
    let mut variables = Vec::new();
    for (index, &declarator) in targets.iter().enumerate() {
        if let Some((name, scope)) = name_and_scope(assignment, declarator) {
            let typed = Typed { name, ty: Type::ANY, type_name: String::new() };
            let value = values.get(index).copied();
            variables.push(Variable { typed, declaration: assignment, declarator, value, scope });
        }
    }
    variables
}

fn name_and_scope(assignment: Node, target: Node) -> Option<(String, Range<usize>)> {
    let name = target.text().to_owned();
    let class = assignment.ancestors().find(|node| node.is(Construct::Class));
    match (target.construct(), assignment.function(), class) {
        (Construct::Member, _, Some(class)) => Some((name, class.range())),
        (Construct::Name, None, Some(class)) => {
            Some((format!("{}.{name}", target.idioms().words.own_object), class.range()))
        }
        (Construct::Name, None, None) => Some((name, 0..target.file_text().len())),
        (Construct::Name, Some(function), _) => {
            let body = function.body();
            let is_outer = body.iter().any(|line| line.is(Construct::Remark) && line.mentions(&name));
            // A nested function that stands above the assignment still sees the variable.
            let nested = body.iter().find(|line| line.is(Construct::Function));
            let start = nested.map_or(assignment.end(), |nested| nested.start().min(assignment.end()));
            if is_outer { None } else { Some((name, start..function.end())) }
        }
        _ => None,
    }
}

/// The `a` and the `b` of `a, b`.
fn each_target(left: Node) -> Vec<Node> {
    let several = left.descendants().take(2).find(|node| node.is(Construct::Targets));
    match several {
        Some(targets) => targets.children().into_iter().flat_map(each_target).collect(),
        None => vec![left],
    }
}

fn body_of(node: Option<Node>) -> Range<usize> {
    node.and_then(|node| node.part(Part::Body)).map_or(0..0, Node::range)
}

/// The name within `&name`, `name[9]`, `name = 1` or `name(...)`.
pub fn name_in(declarator: Node) -> Option<Node> {
    declarator.descendants().find(|node| matches!(node.construct(), Construct::Name | Construct::Parameter))
}

/// From a declared type, such as `List<int[]>`.
pub fn type_named(name: &str, library: &Library) -> Type {
    let name = name.trim();
    if let Some(&(_, ty)) = library.types.iter().find(|(known, _)| *known == name) {
        return ty;
    }
    if let Some(item) = name.strip_suffix("[]") {
        return type_named(item, library).list();
    }
    let (outer, inner) = name.split_once('<').unwrap_or((name, ""));
    let outer = outer.split([',', '>']).next().unwrap_or_default();
    let unqualified = outer.rsplit([':', '.']).next().unwrap_or_default().trim();
    if library.list_types.contains(&unqualified) {
        return type_named(inner.strip_suffix('>').unwrap_or(inner), library).list();
    }
    library.types.iter().find(|(known, _)| *known == unqualified).map_or(Type::ANY, |&(_, ty)| ty)
}
