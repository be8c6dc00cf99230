//! LeetCode's clang lets a lambda use `int memo[n][m]`, and g++ does not. So the lambda gets a view of the same name.

use tree_sitter::Node;

use super::declarations::{first_part, run_time_dimensions};
use crate::languages::c_family::declarators::names;
use crate::languages::nodes::{descendants, fields};
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

/// `earlier` are the statements before this one in its block. `None` if it does not name a lambda that captures `[&]`.
pub fn add_views(source: &Parsed, statement: Node, earlier: &[Node], rewrite: &mut Rewrite) -> Option<()> {
    let lambda = statement.child_by_field_name("declarator")?.child_by_field_name("value")?;
    let captures = lambda.child_by_field_name("captures").filter(|&captures| source.text_of(captures) == "[&]")?;
    for declarator in earlier.iter().flat_map(|&declaration| fields(declaration, "declarator")) {
        let Some(dimensions @ 2..) = run_time_dimensions(declarator) else { continue };
        for name in names(declarator).into_iter().map(|name| source.text_of(name)) {
            if uses_only_items(source, lambda, name, dimensions) {
                rewrite.insert(captures.end_byte() - 1, format!(", {name} = {}", view_of(name, dimensions)));
            }
        }
    }
    Some(())
}

/// Any other use, such as `sizeof`, would mean something else for a view.
fn uses_only_items(source: &Parsed, lambda: Node, array: &str, dimensions: usize) -> bool {
    let is_array = |node: &Node| node.kind() == "identifier" && source.text_of(*node) == array;
    let uses: Vec<Node> = descendants(lambda).filter(is_array).collect();
    !uses.is_empty() && uses.into_iter().all(|name| indexes_after(name) >= dimensions)
}

fn indexes_after(node: Node) -> usize {
    match node.parent() {
        Some(parent) if parent.kind() == "subscript_expression" => 1 + indexes_after(parent),
        _ => 0,
    }
}

fn view_of(array: &str, dimensions: usize) -> String {
    let sizes: Vec<String> = (0..=dimensions).map(|depth| format!("sizeof({})", first_part(array, depth))).collect();
    let item = first_part(array, dimensions);
    format!("tb_probe::view_of(reinterpret_cast<decltype(&{item})>({array}), {})", sizes.join(", "))
}
