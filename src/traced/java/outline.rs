//! The methods of a Java file.

use tree_sitter::Node;

use crate::syntax::Syntax;
use crate::traced::backend::FileOutline;
use crate::traced::entry::declared_type;
use crate::traced::nodes::{child_of_kind, children, descendants, first_line};
use crate::traced::source::Source;
use crate::values::{Function, Parameter};

/// Methods that were pasted without their class are given this one.
pub const SUPPLIED_CLASS: &str = "Solution";

/// The outline, and the class that has `main`.
pub fn of(source: &Source) -> (FileOutline, Option<String>) {
    let root = source.tree.root_node();
    let is_solution = |node: &Node| is_class(*node) && source.field(*node, "name") == "Solution";
    let mut superseded: Vec<_> = children(root).into_iter().filter(is_solution).map(|it| it.byte_range()).collect();
    superseded.pop();
    let mut found = (FileOutline { superseded, ..FileOutline::default() }, None);
    gather(source, root, lacks_class(source).then_some(SUPPLIED_CLASS), &mut found);
    found
}

pub fn is_class(node: Node) -> bool {
    matches!(node.kind(), "class_declaration" | "enum_declaration" | "record_declaration" | "interface_declaration")
}

pub fn lacks_class(source: &Source) -> bool {
    let root = source.tree.root_node();
    child_of_kind(root, "method_declaration").is_some() && !root.has_error()
}

pub fn has_modifier(node: Node, word: &str) -> bool {
    child_of_kind(node, "modifiers").and_then(|modifiers| child_of_kind(modifiers, word)).is_some()
}

fn gather(source: &Source, body: Node, class: Option<&str>, found: &mut (FileOutline, Option<String>)) {
    for member in children(body) {
        let name = source.field(member, "name");
        match (member.child_by_field_name("body"), class) {
            _ if found.0.is_superseded(member) => {}
            (Some(body), _) if is_class(member) => {
                gather(source, body, Some(&class.map_or(name.into(), |outer| format!("{outer}${name}"))), found);
            }
            (Some(_), Some(class)) if member.kind() == "method_declaration" && name == "main" => {
                found.0.program.push(member.byte_range());
                found.1 = Some(class.into());
            }
            // What overrides is called by the library, as `compareTo` is.
            (Some(_), Some(class))
                if member.kind() == "method_declaration" && !source.text_of(member).starts_with("@Override") =>
            {
                let calls = descendants(member).filter(|node| node.kind() == "method_invocation");
                found.0.functions.push(Function {
                    name: name.into(),
                    class: Some(class.into()),
                    params: parameters(source, member),
                    returns: declared_type(source.field(member, "type"), Syntax::Java),
                    line: first_line(member.child_by_field_name("name").unwrap_or(member)),
                    calls: calls.map(|call| source.field(call, "name").into()).collect(),
                });
            }
            _ => {}
        }
    }
}

/// Those of a method or a lambda.
pub fn parameters(source: &Source, function: Node) -> Vec<Parameter> {
    let Some(all) = function.child_by_field_name("parameters") else { return Vec::new() };
    let parameter = |node: Node| {
        let holder = child_of_kind(node, "variable_declarator").unwrap_or(node);
        let name = if node.kind() == "identifier" { node } else { holder.child_by_field_name("name")? };
        let text = |range| source.text.get(range);
        let declared = [text(node.start_byte()..name.start_byte())?, text(name.end_byte()..node.end_byte())?].concat();
        let ty = declared_type(&declared, Syntax::Java);
        Some(Parameter { name: source.text_of(name).into(), ty, declared, has_default: false })
    };
    let each = if all.kind() == "identifier" { vec![all] } else { children(all) };
    each.into_iter().filter_map(parameter).collect()
}
