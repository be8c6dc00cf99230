//! The only probes of a plain run. The compiler and the library check every index, but for those of two types.
//!
//! No library checks a `vector<bool>`, and right solutions read a little past the end of a `string`, which it forbids.

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::languages::c_family::declarators::names;
use crate::languages::nodes::{descendants, fields};
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

pub fn insert(source: &Parsed, left_out: &[Range<usize>], rewrite: &mut Rewrite) {
    let variables = strings_and_flags(source);
    for subscript in descendants(source.tree.root_node()).filter(|node| node.kind() == "subscript_expression") {
        let Some(items) = subscript.child_by_field_name("argument") else { continue };
        let is_compiled = !left_out.iter().any(|range| range.contains(&subscript.start_byte()));
        // `&a[n]` is a proper way to name the end.
        let is_address = subscript.parent().is_some_and(|parent| parent.kind() == "pointer_expression");
        if is_compiled && !is_address && variables.contains(source.text_of(indexed_variable(items))) {
            rewrite.before(items, " tb_probe::checked(");
            rewrite.after(items, ")");
        }
    }
}

fn strings_and_flags(source: &Parsed) -> BTreeSet<&str> {
    let mut variables = BTreeSet::new();
    for declaration in descendants(source.tree.root_node()) {
        let declared = source.field(declaration, "type");
        if declared.contains("string") || declared.contains("<bool>") {
            let declared_names = fields(declaration, "declarator").into_iter().flat_map(names);
            variables.extend(declared_names.map(|name| source.text_of(name)));
        }
    }
    variables
}

/// `grid` in `grid[row]`.
fn indexed_variable(mut items: Node) -> Node {
    while let Some(inner) = items.child_by_field_name("argument") {
        items = inner;
    }
    items
}
