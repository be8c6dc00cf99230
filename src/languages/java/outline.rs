//! The methods of a Java file.

use tree_sitter::Node;

use crate::languages::declared::{array_marks, declared_type};
use crate::languages::nodes::{child_of_kind, children, descendants, first_line};
use crate::languages::outline::{FileOutline, SOLUTION};
use crate::languages::parsed::Parsed;
use crate::values::{Function, Parameter, Type};

#[derive(Clone)]
pub struct Outline {
    pub file: FileOutline,
    /// The class that has `main`.
    pub main_class: Option<String>,
}

pub fn of(source: &Parsed) -> Outline {
    let root = source.tree.root_node();
    let is_solution = |node: &Node| is_class(*node) && source.field(*node, "name") == SOLUTION;
    let file = FileOutline::with_solutions(children(root).into_iter().filter(is_solution));
    let mut outline = Outline { file, main_class: None };
    gather(source, root, lacks_class(source).then_some(SOLUTION), &mut outline);
    outline
}

pub fn is_class(node: Node) -> bool {
    matches!(node.kind(), "class_declaration" | "enum_declaration" | "record_declaration" | "interface_declaration")
}

pub fn defines_class(file: &Parsed, name: &str) -> bool {
    descendants(file.tree.root_node()).any(|node| is_class(node) && file.field(node, "name") == name)
}

/// Whether its methods were pasted without their class. They are then given one named `Solution`.
pub fn lacks_class(source: &Parsed) -> bool {
    let root = source.tree.root_node();
    child_of_kind(root, "method_declaration").is_some() && !root.has_error()
}

pub fn modifier<'tree>(node: Node<'tree>, word: &str) -> Option<Node<'tree>> {
    child_of_kind(child_of_kind(node, "modifiers")?, word)
}

/// `class` is the name that the JVM has for the class whose body this is.
fn gather(source: &Parsed, body: Node, class: Option<&str>, outline: &mut Outline) {
    for member in children(body) {
        let name = source.field(member, "name");
        let Some(inside) = member.child_by_field_name("body") else { continue };
        if outline.file.is_superseded(member) {
            continue;
        }
        if is_class(member) {
            let inner = class.map_or(name.into(), |outer| format!("{outer}${name}"));
            gather(source, inside, Some(&inner), outline);
        } else if let Some(class) = class
            && member.kind() == "method_declaration"
        {
            // What overrides is called by the library, as `compareTo` is.
            let overrides = source.text_of(member).starts_with("@Override");
            if name == "main" {
                outline.file.program.push(member.byte_range());
                outline.main_class = Some(class.into());
            } else if !overrides {
                outline.file.functions.push(function(source, member, class));
            }
        }
    }
}

fn function(source: &Parsed, method: Node, class: &str) -> Function {
    // `Arrays.fill` is not the file's own `fill`.
    let is_of_library = |call: &Node| ["Arrays", "Collections", "Math"].contains(&source.field(*call, "object"));
    let calls = descendants(method).filter(|node| node.kind() == "method_invocation" && !is_of_library(node));
    Function {
        name: source.field(method, "name").into(),
        class: Some(class.into()),
        params: [needed_by_constructor(source, method), parameters(source, method)].concat(),
        returns: type_of(source.field(method, "type")),
        line: first_line(method.child_by_field_name("name").unwrap_or(method)),
        calls: calls.map(|call| source.field(call, "name").into()).collect(),
        has_recursive_helper: false,
    }
}

/// If a method's class has just one constructor, what that takes comes before the method's own arguments.
fn needed_by_constructor(source: &Parsed, method: Node) -> Vec<Parameter> {
    let mut constructors = method.parent().map(children).unwrap_or_default();
    constructors.retain(|member| member.kind() == "constructor_declaration");
    match constructors[..] {
        [only] if modifier(method, "static").is_none() => parameters(source, only),
        _ => Vec::new(),
    }
}

/// Those of a method or a lambda.
pub fn parameters(source: &Parsed, function: Node) -> Vec<Parameter> {
    let Some(all) = function.child_by_field_name("parameters") else { return Vec::new() };
    let each = if all.kind() == "identifier" { vec![all] } else { children(all) };
    each.into_iter().filter_map(|node| parameter(source, node)).collect()
}

fn parameter(source: &Parsed, node: Node) -> Option<Parameter> {
    let holder = child_of_kind(node, "variable_declarator").unwrap_or(node);
    let name = if node.kind() == "identifier" { node } else { holder.child_by_field_name("name")? };
    let before = source.text.get(node.start_byte()..name.start_byte())?;
    let after = source.text.get(name.end_byte()..node.end_byte())?;
    let declared = [before, after].concat();
    Some(Parameter { name: source.text_of(name).into(), ty: type_of(&declared), declared, has_default: false })
}

fn type_of(declared: &str) -> Type {
    declared_type(declared, Type::INT, array_marks(declared))
}
