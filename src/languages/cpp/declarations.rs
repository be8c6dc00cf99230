//! Reading C++'s classes, qualified names and arrays.

use tree_sitter::Node;

use crate::languages::c_family::declarators::{has_word, layer, layers, names};
use crate::languages::nodes::{child_of_kind, children, fields};
use crate::languages::parsed::Parsed;

/// A function's name, and the class that a definition outside of it names.
pub fn qualified_name<'a>(source: &'a Parsed, head: Node) -> (Option<&'a str>, &'a str) {
    let name = source.field(head, "declarator");
    match name.rsplit_once("::") {
        Some((class, name)) => (Some(class), name),
        None => (None, name),
    }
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

/// `grid[0][0]` at a depth of 2.
pub fn first_part(array: &str, depth: usize) -> String {
    format!("{array}{}", "[0]".repeat(depth))
}
