//! The functions of a C++ file.

use tree_sitter::Node;

use super::declarations::{class_body, qualified_name};
use crate::languages::c_family::declarators::{head, names, parameters};
use crate::languages::c_family::includes::outline_with_headers;
use crate::languages::declared::{array_marks, declared_type};
use crate::languages::nodes::{child_of_kind, children, descendants, first_line};
use crate::languages::outline::{FileOutline, SOLUTION};
use crate::languages::parsed::Parsed;
use crate::values::{Base, Function, Parameter, Type};

pub fn of(source: &Parsed) -> FileOutline {
    outline_with_headers(source, of_one_file)
}

fn of_one_file(source: &Parsed) -> FileOutline {
    let root = source.tree.root_node();
    let is_solution = |node: &Node| class_body(*node).is_some() && source.field(*node, "name") == SOLUTION;
    let mut outline = FileOutline::with_solutions(children(root).into_iter().filter(is_solution));
    gather(source, root, "", None, &mut outline);
    outline
}

/// `scope` names the namespaces and classes around `node`, and `class` is that name if the innermost is a class.
fn gather(source: &Parsed, node: Node, scope: &str, class: Option<&str>, outline: &mut FileOutline) {
    for child in children(node) {
        let name = source.field(child, "name");
        match child.kind() {
            _ if outline.is_superseded(child) => {}
            "function_definition" => match function(source, child, class) {
                Some(main) if main.name == "main" && main.class.is_none() => outline.program.push(child.byte_range()),
                function => outline.functions.extend(function),
            },
            "class_specifier" | "struct_specifier" => {
                let class = format!("{scope}{name}");
                gather(source, child, &format!("{class}::"), Some(&class), outline);
            }
            "namespace_definition" if !name.is_empty() => {
                gather(source, child, &format!("{scope}{name}::"), None, outline);
            }
            _ => gather(source, child, scope, class, outline),
        }
    }
}

/// Constructors and operators are none.
fn function(source: &Parsed, definition: Node, class: Option<&str>) -> Option<Function> {
    let head = head(definition)?;
    let (named_class, name) = qualified_name(source, head);
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let has_type = definition.child_by_field_name("type").is_some() || name == "main";
    if !is_plain || !has_type {
        return None;
    }
    let numbered = parameters(head).into_iter().zip(1..);
    let callees = descendants(definition).filter_map(|call| call.child_by_field_name("function"));
    let last_word = |callee| source.text_of(callee).rsplit(['.', '>', ':']).next().map(Into::into);
    Some(Function {
        name: name.into(),
        class: named_class.or(class).map(Into::into),
        params: numbered.filter_map(|(param, number)| parameter(source, param, number)).collect(),
        returns: type_of(&source.text[definition.start_byte()..head.start_byte()]),
        line: first_line(head),
        calls: callees.filter_map(last_word).collect(),
        has_recursive_helper: false,
    })
}

fn parameter(source: &Parsed, node: Node, number: usize) -> Option<Parameter> {
    let default = child_of_kind(node, "=");
    let end = default.map_or(node.end_byte(), |sign| sign.start_byte());
    let name = node.child_by_field_name("declarator").and_then(|declarator| names(declarator).first().copied());
    // The type is all that stands around the name.
    let gap = name.map_or(end..end, |name| name.byte_range());
    let declared = [source.text.get(node.start_byte()..gap.start)?, source.text.get(gap.end..end)?].concat();
    if declared.trim() == "void" {
        return None;
    }
    Some(Parameter {
        name: name.map_or(format!("arg{number}"), |name| source.text_of(name).into()),
        ty: type_of(&declared),
        declared,
        has_default: default.is_some(),
    })
}

fn type_of(declared: &str) -> Type {
    let arrays = array_marks(declared);
    let ty = declared_type(declared, Type::INT, arrays);
    // `char*` and `char[]` are strings.
    if ty.base == Base::Char && arrays == 1 { Type::TEXT.nested(ty.depth - 1) } else { ty }
}
