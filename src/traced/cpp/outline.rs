//! The functions of a C++ file.

use tree_sitter::Node;

use super::declarations::{class_body, head, names, parameters, qualified_name};
use crate::syntax::Syntax;
use crate::traced::backend::FileOutline;
use crate::traced::entry::declared_type;
use crate::traced::nodes::{child_of_kind, children, descendants, first_line};
use crate::traced::source::Source;
use crate::values::{Function, Parameter};

pub fn of(source: &Source) -> FileOutline {
    let root = source.tree.root_node();
    let is_solution = |node: &Node| class_body(*node).is_some() && source.field(*node, "name") == "Solution";
    let mut superseded: Vec<_> = children(root).into_iter().filter(is_solution).map(|it| it.byte_range()).collect();
    superseded.pop();
    let mut outline = FileOutline { superseded, ..FileOutline::default() };
    gather(source, root, "", None, &mut outline);
    outline
}

/// `scope` names the namespaces and classes around `node`, and `class` is that name if the innermost is a class.
fn gather(source: &Source, node: Node, scope: &str, class: Option<&str>, outline: &mut FileOutline) {
    for child in children(node) {
        let inner = || format!("{scope}{}", source.field(child, "name"));
        match child.kind() {
            _ if outline.is_superseded(child) => {}
            "function_definition" => match function(source, child, class) {
                Some(main) if main.name == "main" && main.class.is_none() => outline.program.push(child.byte_range()),
                function => outline.functions.extend(function),
            },
            "class_specifier" | "struct_specifier" => gather(source, child, &(inner() + "::"), Some(&inner()), outline),
            "namespace_definition" if inner() != scope => gather(source, child, &(inner() + "::"), None, outline),
            _ => gather(source, child, scope, class, outline),
        }
    }
}

/// Constructors and operators are none.
fn function(source: &Source, definition: Node, class: Option<&str>) -> Option<Function> {
    let head = head(definition)?;
    let (named_class, name) = qualified_name(source, head);
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let has_type = definition.child_by_field_name("type").is_some() || name == "main";
    let callees = descendants(definition).filter_map(|call| call.child_by_field_name("function"));
    let last_word = |callee| source.text_of(callee).rsplit(['.', '>', ':']).next().map(Into::into);
    (is_plain && has_type).then(|| Function {
        name: name.into(),
        class: named_class.or(class).map(Into::into),
        params: parameters(head)
            .into_iter()
            .zip(1..)
            .filter_map(|(param, number)| parameter(source, param, number))
            .collect(),
        returns: declared_type(&source.text[definition.start_byte()..head.start_byte()], Syntax::Cpp),
        line: first_line(head),
        calls: callees.filter_map(last_word).collect(),
    })
}

fn parameter(source: &Source, node: Node, number: usize) -> Option<Parameter> {
    let default = child_of_kind(node, "=");
    let end = default.map_or(node.end_byte(), |sign| sign.start_byte());
    let name = node.child_by_field_name("declarator").map(names).and_then(|names| names.first().copied());
    let around = name.map_or(end..end, |name| name.byte_range());
    let declared = [source.text.get(node.start_byte()..around.start)?, source.text.get(around.end..end)?].concat();
    (declared.trim() != "void").then(|| Parameter {
        name: name.map_or(format!("arg{number}"), |name| source.text_of(name).into()),
        ty: declared_type(&declared, Syntax::Cpp),
        declared,
        has_default: default.is_some(),
    })
}
