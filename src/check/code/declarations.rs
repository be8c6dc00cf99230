//! Finding the variables of a solution.

use std::ops::Range;

use tree_sitter::Node;

use super::{Code, Construct, Constructs, Declared, Sort};
use crate::syntax::Syntax;
use crate::traced::nodes::{children, descendants, fields};

impl<'a> Code<'a> {
    pub(super) fn declarations(&self) -> Vec<Declared<'a>> {
        let mut all: Vec<Declared> = Vec::new();
        for &node in &self.nodes {
            let found = if self.syntax == Syntax::Python { self.bound_by(node) } else { self.declared_by(node) };
            for new in found {
                if !all.iter().any(|old| old.name == new.name && old.scope.end == new.scope.end) {
                    all.push(new);
                }
            }
        }
        all
    }

    /// In C++ and Java.
    fn declared_by(&self, node: Node<'a>) -> Vec<Declared<'a>> {
        let around = node.parent().unwrap_or(node).byte_range();
        let scope = match node.construct() {
            Construct::ForEach => body_of(Some(node)),
            Construct::Declaration if node.kind() == "field_declaration" => around,
            Construct::Declaration => node.end_byte()..around.end,
            _ if node.kind().ends_with("parameter_declaration") || node.kind() == "formal_parameter" => {
                body_of(self.function_of(node))
            }
            _ => return Vec::new(),
        };
        let of_type = node.part(&["type"]).map_or("", |it| self.text(it));
        let declarators = [fields(node, "declarator"), fields(node, "name")].concat();
        let declare = |declarator: Node<'a>| {
            let value = declarator.part(&["value"]).or_else(|| node.part(&["default_value"]));
            let head = &self.source.text[declarator.start_byte()..declarator.end_byte()];
            let type_name =
                format!("{of_type}{}", "[]".repeat(head.split(['=', '{', '(']).next()?.matches('[').count()));
            let name = self.text(declared_name(declarator)?).into();
            let sort = Sort::of_type(&type_name);
            Some(Declared { name, sort, type_name, node, value, scope: scope.clone() })
        };
        declarators.into_iter().filter_map(declare).collect()
    }

    /// In Python.
    fn bound_by(&self, node: Node<'a>) -> Vec<Declared<'a>> {
        let bind = |name: String, value, scope| Declared {
            name,
            sort: Sort::Unknown,
            type_name: String::new(),
            node,
            value,
            scope,
        };
        if node.parent().is_some_and(|list| list.kind() == "parameters") {
            let name = descendants(node).find(|it| it.is(Construct::Name)).map(|it| self.text(it));
            let name = name.filter(|&name| name != "self");
            return Vec::from_iter(
                name.map(|it| bind(it.into(), node.part(&["value"]), body_of(self.function_of(node)))),
            );
        }
        let Some(left) = node.part(&["left"]) else { return Vec::new() };
        let class = node.ancestors().find(|it| it.kind() == "class_definition");
        let targets = if left.kind().contains("pattern") { children(left) } else { vec![left] };
        let values = match node.part(&["right"]) {
            Some(right) if right.kind() == "expression_list" => children(right),
            right => Vec::from_iter(right.filter(|_| targets.len() == 1 && node.kind() == "assignment")),
        };
        let bound = targets.iter().enumerate().filter_map(|(index, &target)| {
            let name = self.text(target);
            let value = values.get(index).copied();
            let (name, scope) = match (node.kind(), target.construct(), self.function_of(node)) {
                ("for_statement", Construct::Name, _) => (name.into(), body_of(Some(node))),
                ("for_in_clause", Construct::Name, _) => (name.into(), node.parent()?.byte_range()),
                ("assignment", Construct::Member, _) => (name.into(), class?.byte_range()),
                ("assignment", Construct::Name, None) if class.is_some() => {
                    (format!("self.{name}"), class?.byte_range())
                }
                ("assignment", Construct::Name, None) => (name.into(), 0..self.source.text.len()),
                ("assignment", Construct::Name, Some(function)) => {
                    // A nested function that stands above the assignment still sees the variable.
                    let nested = function.body().into_iter().find(|it| it.is(Construct::Function));
                    let start = nested.map_or(node.end_byte(), |it| it.start_byte().min(node.end_byte()));
                    (name.into(), start..function.end_byte())
                }
                _ => return None,
            };
            Some(bind(name, value, scope))
        });
        bound.collect()
    }
}

fn body_of(node: Option<Node>) -> Range<usize> {
    node.and_then(|node| node.part(&["body"])).map_or(0..0, |body| body.byte_range())
}

/// The name within `&name`, `name[9]`, `name = 1` or `name(...)`.
pub fn declared_name(declarator: Node) -> Option<Node> {
    match declarator.kind() {
        "identifier" | "field_identifier" => Some(declarator),
        _ => declared_name(declarator.part(&["declarator", "name"]).or_else(|| declarator.named_child(0))?),
    }
}
