//! What textbooks and lab manuals still write, and C has since dropped.

use tree_sitter::{InputEdit, Node, Point, Tree};

use crate::languages::nodes::{children, descendants};
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

const IMPLICIT_TYPE: &str = "int ";

/// The grammar does not know `main() {`. So the text is parsed with each `int` written in, and those are then taken out
/// of the tree again. `None` if no function lacks its type.
pub fn tree_with_implicit_ints(source: &Parsed) -> Option<Tree> {
    let names = names_without_type(source);
    if names.is_empty() {
        return None;
    }
    let mut rewrite = Rewrite::new(&source.text);
    for &name in &names {
        rewrite.before(name, IMPLICIT_TYPE);
    }
    let mut tree = source.reparsed(&rewrite.finish()).ok()?.tree;
    for name in names {
        let start = name.start_position();
        tree.edit(&InputEdit {
            start_byte: name.start_byte(),
            old_end_byte: name.start_byte() + IMPLICIT_TYPE.len(),
            new_end_byte: name.start_byte(),
            start_position: start,
            old_end_position: Point::new(start.row, start.column + IMPLICIT_TYPE.len()),
            new_end_position: start,
        });
    }
    Some(tree)
}

/// The names that begin a definition, as `name(...) {` at the top level.
fn names_without_type(source: &Parsed) -> Vec<Node<'_>> {
    let tokens = tokens(source.tree.root_node());
    let texts: Vec<&str> = tokens.iter().map(|&token| source.text_of(token)).collect();
    let mut names = Vec::new();
    let mut depth = 0;
    for (index, &text) in texts.iter().enumerate() {
        match text {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth == 0 && texts.get(index + 1) == Some(&"(") => {
                let is_first_word =
                    index == 0 || matches!(texts[index - 1], ";" | "}") || texts[index - 1].starts_with('#');
                let after_parameters = texts[index..].iter().skip_while(|&&text| text != ")").nth(1);
                if is_first_word && tokens[index].kind().ends_with("identifier") && after_parameters == Some(&"{") {
                    names.push(tokens[index]);
                }
            }
            _ => {}
        }
    }
    names
}

/// A directive such as `#include <stdio.h>` counts as one.
fn tokens(root: Node) -> Vec<Node> {
    let mut tokens = Vec::new();
    let mut waiting = vec![root];
    while let Some(node) = waiting.pop() {
        let is_directive = matches!(node.kind(), "preproc_include" | "preproc_def" | "preproc_function_def");
        if node.child_count() > 0 && !is_directive {
            let inner: Vec<Node> = node.children(&mut node.walk()).collect();
            waiting.extend(inner.into_iter().rev());
        } else if !node.is_missing() && node.kind() != "comment" {
            tokens.push(node);
        }
    }
    tokens
}

/// A `void main` leaves the program's exit status to chance.
pub fn give_main_a_status(source: &Parsed, main: Node, rewrite: &mut Rewrite) {
    if let Some(declared) = main.child_by_field_name("type")
        && source.text_of(declared) == "void"
    {
        rewrite.replace(declared.byte_range(), "int");
    }
    for statement in descendants(main).filter(|node| node.kind() == "return_statement") {
        if children(statement).is_empty() {
            rewrite.insert(statement.start_byte() + "return".len(), " 0");
        }
    }
}

/// A probe takes each variable's address, which one that is `register` has not.
pub fn drop_register(source: &Parsed, rewrite: &mut Rewrite) {
    for word in descendants(source.tree.root_node()).filter(|node| node.kind() == "storage_class_specifier") {
        if source.text_of(word) == "register" {
            rewrite.replace(word.byte_range(), "");
        }
    }
}
