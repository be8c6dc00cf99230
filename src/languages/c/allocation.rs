//! Sending a file's calls of `malloc` and its kin to the runtime, which keeps the size of each block.

use crate::languages::nodes::descendants;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

const FUNCTIONS: [&str; 8] = ["malloc", "calloc", "realloc", "free", "strdup", "strndup", "memcpy", "memset"];
const PREFIX: &str = "tb_";

/// A header has no probes, so the runtime would not learn that it has freed a block.
pub fn can_be_followed(own_headers: &[Parsed]) -> bool {
    !own_headers.iter().any(|header| header.text.contains("free") || header.text.contains("realloc"))
}

pub fn follow(source: &Parsed, outline: &FileOutline, rewrite: &mut Rewrite) {
    let is_the_librarys =
        |name: &str| FUNCTIONS.contains(&name) && outline.functions.iter().all(|function| function.name != name);
    for node in descendants(source.tree.root_node()) {
        match node.kind() {
            "call_expression" if is_the_librarys(source.field(node, "function")) => rewrite.before(node, PREFIX),
            // The body of a macro is not parsed.
            "preproc_arg" => {
                let body = source.text_of(node);
                for (bracket, _) in body.match_indices('(') {
                    let before = body[..bracket].trim_end();
                    let before_name = before.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
                    if is_the_librarys(&before[before_name.len()..]) {
                        rewrite.insert(node.start_byte() + before_name.len(), PREFIX);
                    }
                }
            }
            _ => {}
        }
    }
}
