//! Reading C++'s declarators, in which a name lies inside its own type.

use tree_sitter::Node;

use crate::languages::nodes::{child_of_kind, children, fields};
use crate::languages::parsed::Parsed;

/// The declarator and those inside it, the outermost first.
pub fn layers(declarator: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(declarator), |&node| match node.kind() {
        "reference_declarator" | "parenthesized_declarator" | "attributed_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    })
}

pub fn layer<'tree>(declarator: Node<'tree>, kind: &str) -> Option<Node<'tree>> {
    layers(declarator).find(|node| node.kind() == kind)
}

/// One name, or those of a structured binding.
pub fn names(declarator: Node) -> Vec<Node> {
    match layers(declarator).last() {
        Some(binding) if binding.kind() == "structured_binding_declarator" => children(binding),
        Some(name) if name.kind().ends_with("identifier") && !name.is_missing() => vec![name],
        _ => Vec::new(),
    }
}

pub fn has_word(source: &Parsed, declaration: Node, words: &[&str]) -> bool {
    let is_word = |child: &Node| matches!(child.kind(), "type_qualifier" | "storage_class_specifier");
    children(declaration).into_iter().filter(is_word).any(|word| words.contains(&source.text_of(word)))
}

/// The declarator that holds a definition's name and parameters.
pub fn head(definition: Node) -> Option<Node> {
    layers(definition.child_by_field_name("declarator")?).filter(|node| node.kind() == "function_declarator").last()
}

/// A function's name, and the class that a definition outside of it names.
pub fn qualified_name<'a>(source: &'a Parsed, head: Node) -> (Option<&'a str>, &'a str) {
    let name = source.field(head, "declarator");
    match name.rsplit_once("::") {
        Some((class, name)) => (Some(class), name),
        None => (None, name),
    }
}

pub fn parameters(head: Node) -> Vec<Node> {
    let all = head.child_by_field_name("parameters").map(children).unwrap_or_default();
    all.into_iter()
        .filter(|param| matches!(param.kind(), "parameter_declaration" | "optional_parameter_declaration"))
        .collect()
}

/// The data members that a reference can be bound to.
pub fn members<'a>(source: &'a Parsed, class_body: Node) -> Vec<&'a str> {
    let data = children(class_body).into_iter().filter(|&member| is_data_member(source, member));
    let declarators = data.flat_map(|field| fields(field, "declarator"));
    let variables = declarators.filter(|&declarator| layer(declarator, "function_declarator").is_none());
    variables.flat_map(names).map(|name| source.text_of(name)).collect()
}

fn is_data_member(source: &Parsed, member: Node) -> bool {
    let is_defined_here = !has_word(source, member, &["static"]) || has_word(source, member, &["inline"]);
    let is_bit_field = child_of_kind(member, "bitfield_clause").is_some();
    member.kind() == "field_declaration" && is_defined_here && !is_bit_field
}

pub fn class_body(node: Node) -> Option<Node> {
    match node.kind() {
        "class_specifier" | "struct_specifier" => node.child_by_field_name("body"),
        _ => None,
    }
}

/// How many dimensions an array has whose length may be known only at run time. No template can take such a one.
pub fn run_time_dimensions(declarator: Node) -> Option<usize> {
    let arrays: Vec<Node> = layers(declarator).filter(|node| node.kind() == "array_declarator").collect();
    let mut sizes = arrays.iter().filter_map(|array| array.child_by_field_name("size"));
    sizes.any(|size| size.kind() != "number_literal").then_some(arrays.len())
}
