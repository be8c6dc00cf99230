//! Reading the declarators of C and C++, in which a name lies inside its own type.

use tree_sitter::Node;

use crate::languages::nodes::children;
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

pub fn parameters(head: Node) -> Vec<Node> {
    let all = head.child_by_field_name("parameters").map(children).unwrap_or_default();
    all.into_iter()
        .filter(|param| matches!(param.kind(), "parameter_declaration" | "optional_parameter_declaration"))
        .collect()
}
