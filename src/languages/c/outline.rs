//! The functions of a C file, as they would be declared in a language whose lists know their length.

use tree_sitter::Node;

use super::conventions::{CFunction, Role};
use super::shapes::Shapes;
use crate::languages::c_family::declarators::{head, names};
use crate::languages::c_family::includes::outline_with_headers;
use crate::languages::nodes::{children, descendants, first_line};
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::values::{Function, Parameter};

pub fn of(source: &Parsed) -> FileOutline {
    outline_with_headers(source, of_one_file)
}

fn of_one_file(source: &Parsed) -> FileOutline {
    let shapes = Shapes::of(source);
    let mut outline = FileOutline::default();
    for definition in top_level(source.tree.root_node(), "function_definition") {
        if name_of(source, definition) == "main" {
            outline.program.push(definition.byte_range());
        } else {
            outline.functions.extend(function(source, &shapes, definition));
        }
    }
    outline
}

/// The nodes of one kind that stand outside of all functions, within an `#if` too.
pub fn top_level<'a>(root: Node<'a>, kind: &str) -> Vec<Node<'a>> {
    let mut found = Vec::new();
    for child in children(root) {
        if child.kind() == kind {
            found.push(child);
        } else if child.kind().starts_with("preproc_") || child.is_error() {
            found.extend(top_level(child, kind));
        }
    }
    found
}

pub fn name_of<'a>(source: &'a Parsed, definition: Node) -> &'a str {
    let name = head(definition).and_then(|head| names(head).pop());
    name.map_or("", |name| source.text_of(name))
}

fn function<'a>(source: &'a Parsed, shapes: &Shapes<'a>, definition: Node<'a>) -> Option<Function> {
    let declared = CFunction::of(source, shapes, definition)?;
    let mut params = Vec::new();
    for (index, param) in declared.params.iter().enumerate().filter(|(_, param)| param.role == Role::Given) {
        params.push(Parameter {
            name: param.name.into(),
            declared: shapes.base_name(&param.shape).to_owned() + &"*".repeat(param.shape.layers.len()),
            ty: declared.type_of_parameter(shapes, index),
            has_default: false,
        });
    }
    let callees = descendants(definition).filter_map(|call| call.child_by_field_name("function"));
    Some(Function {
        name: name_of(source, definition).into(),
        class: None,
        params,
        returns: declared.type_of_result(shapes),
        line: first_line(head(definition)?),
        calls: callees.map(|callee| source.text_of(callee).into()).collect(),
        has_recursive_helper: false,
    })
}
