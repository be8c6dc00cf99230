//! Which parameters with no declared type are trees or linked lists.

use crate::languages::Source;
use crate::values::{Function, Type};

/// A kind of node: the field that links it, and how the names of such parameters usually begin.
const KINDS: [(Type, &str, &[&str]); 2] = [
    (Type::TREE, ".left", &["root", "tree", "node", "subRoot", "t1", "t2"]),
    (Type::LINKED_LIST, ".next", &["head", "node", "list1", "list2", "l1", "l2"]),
];

/// The file must follow the link somewhere. The parameter must be used as a node, or be named as one, since it is often
/// only handed to a helper.
pub fn infer_nodes(function: &mut Function, source: &Source) {
    for param in function.params.iter_mut().filter(|param| param.ty == Type::ANY) {
        for (ty, link, usual_names) in KINDS {
            let has_field = |field| has_word(&source.text, &format!("{}{field}", param.name));
            let is_named_so = usual_names.iter().any(|name| param.name.starts_with(name));
            if source.text.contains(link) && (has_field(link) || has_field(".val") || is_named_so) {
                param.ty = ty;
                break;
            }
        }
    }
}

fn has_word(text: &str, word: &str) -> bool {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let stands_alone =
        |at: usize| !text[..at].ends_with(is_in_name) && !text[at + word.len()..].starts_with(is_in_name);
    text.match_indices(word).any(|(at, _)| stands_alone(at))
}
