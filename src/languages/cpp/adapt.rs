//! Small changes that let a file compile and run here as it does on LeetCode.

use tree_sitter::Node;

use super::captures;
use crate::languages::nodes::{children, descendants};
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

pub fn adapted(source: &Parsed) -> String {
    let mut rewrite = Rewrite::new(&source.text);
    for node in descendants(source.tree.root_node()) {
        match node.kind() {
            // Streams that went their own way would print out of step with the run.
            "call_expression" if source.field(node, "function").ends_with("sync_with_stdio") => {
                if let Some(arguments) = node.child_by_field_name("arguments") {
                    rewrite.replace(arguments.byte_range(), "(true)");
                }
            }
            // Our caller derives from the solution's class.
            "virtual_specifier" if source.text_of(node) == "final" => rewrite.replace(node.byte_range(), ""),
            "compound_statement" => {
                let statements = children(node);
                for (place, &statement) in statements.iter().enumerate() {
                    pass_itself(source, statement, &statements[place + 1..], &mut rewrite);
                    captures::add_views(source, statement, &statements[..place], &mut rewrite);
                }
            }
            _ => {}
        }
    }
    rewrite.finish()
}

/// Few compilers take `auto f = [](this auto&& f, int i)` yet. Where its type is spelt out it becomes a `std::function`,
/// since g++ 12 lets no lambda with an `auto` use an array of vectors of run-time size. Otherwise each call passes `f`.
/// `None` if the statement is no such lambda.
fn pass_itself(source: &Parsed, statement: Node, later: &[Node], rewrite: &mut Rewrite) -> Option<()> {
    let declarator = statement.child_by_field_name("declarator")?;
    let lambda = declarator.child_by_field_name("value").filter(|value| value.kind() == "lambda_expression")?;
    let params = lambda.child_by_field_name("declarator")?;
    let text = source.text_of(params);
    let after_this = text.strip_prefix('(')?.trim_start().strip_prefix("this ")?;
    let first_parameter = after_this.split([',', ')']).next()?;
    let inner_name = first_parameter.trim_end().rsplit([' ', '&']).next()?;
    let this = params.start_byte() + text.find("this")?;
    let outer_name = source.field(declarator, "declarator");
    let sees_itself = inner_name == outer_name && source.field(lambda, "captures") == "[&]";
    if sees_itself
        && let Some((others, returns)) = after_this[first_parameter.len()..].strip_prefix(',').and_then(spelt_out)
    {
        let declared = statement.child_by_field_name("type")?;
        rewrite.replace(declared.byte_range(), format!("std::function<{returns}({others}>"));
        rewrite.replace(this..params.start_byte() + text.find(',')? + 1, "");
        return Some(());
    }
    rewrite.replace(this..this + "this".len(), "");
    for &statement in later {
        pass_as_first_argument(source, statement, outer_name, rewrite);
    }
    pass_as_first_argument(source, lambda, inner_name, rewrite);
    Some(())
}

/// The two halves of `int i) -> void`, unless something in them has no place in a function's type.
fn spelt_out(signature: &str) -> Option<(&str, &str)> {
    let is_plain = ["auto", "=", "mutable", "/"].iter().all(|word| !signature.contains(word));
    if is_plain { signature.split_once("->") } else { None }
}

/// Within `scope`, `name(x)` becomes `name(name, x)`.
fn pass_as_first_argument(source: &Parsed, scope: Node, name: &str, rewrite: &mut Rewrite) {
    let calls = descendants(scope).filter(|&call| source.field(call, "function") == name);
    for arguments in calls.filter_map(|call| call.child_by_field_name("arguments")) {
        let comma = if children(arguments).is_empty() { "" } else { ", " };
        rewrite.insert(arguments.start_byte() + 1, format!("{name}{comma}"));
    }
}
