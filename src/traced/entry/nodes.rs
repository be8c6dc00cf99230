//! Which parameters with no declared type are trees or linked lists.

use crate::languages::Source;
use crate::values::{Function, Type};

/// A kind of node: the field that links it, and the usual names of such a parameter, less any number at their end.
const KINDS: [(Type, &str, &[&str]); 2] = [
    (Type::TREE, ".left", &["root", "tree", "node", "subRoot", "t"]),
    (Type::LINKED_LIST, ".next", &["head", "headA", "headB", "node", "list", "l"]),
];

/// The file must read a node's `val` and follow its link somewhere. The parameter must be used as a node, or be named as
/// one, since it is often only handed to a helper.
pub fn infer_nodes(function: &mut Function, source: &Source) {
    let reads = |owner: &str, field: &str| reads_field(&source.text, owner, field);
    for param in function.params.iter_mut().filter(|param| param.ty == Type::ANY) {
        for (ty, link, usual_names) in KINDS {
            let is_named_so = usual_names.contains(&param.name.trim_end_matches(char::is_numeric));
            let is_handed_on = is_named_so && reads("", ".val") && reads("", link);
            if reads(&param.name, link) || is_handed_on {
                param.ty = ty;
                break;
            }
        }
    }
}

/// Whether the text has `owner.field` as whole words, and not as a call. An empty owner stands for any.
fn reads_field(text: &str, owner: &str, field: &str) -> bool {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let whole = format!("{owner}{field}");
    text.match_indices(&whole).any(|(at, _)| {
        let after = &text[at + whole.len()..];
        let starts_word = owner.is_empty() || !text[..at].ends_with(is_in_name);
        starts_word && !after.starts_with(is_in_name) && !after.starts_with('(')
    })
}
