//! Code for Python 2, which LeetCode still offers, made to mean the same in Python 3.
//!
//! Its names are supplied by `assets/probes/python/tb_probe/version_2.py`.

use tree_sitter::Node;

use super::names::assigned;
use crate::languages::nodes::descendants;
use crate::languages::parsed::Parsed;
use crate::languages::rewrite::Rewrite;

const NAMES_THAT_ARE_GONE: [&str; 8] =
    ["xrange", "raw_input", "unichr", "maxint", "izip", "izip_longest", "imap", "ifilter"];
const RENAMED_METHODS: [(&str, &str); 4] =
    [("iteritems", "items"), ("iterkeys", "keys"), ("itervalues", "values"), ("has_key", "__contains__")];
const FUNCTIONS_THAT_GAVE_LISTS: [&str; 4] = ["range", "map", "filter", "zip"];
const METHODS_THAT_GAVE_LISTS: [&str; 3] = ["items", "keys", "values"];

/// Whether it uses what only Python 2 has, or what has changed since within LeetCode's template for Python 2.
pub fn is_used_by(source: &Parsed) -> bool {
    let nodes = || descendants(source.tree.root_node());
    let is_in_template = source.text.contains("class Solution(object)") && source.text.contains(":rtype:");
    let is_old_gcd = |node: Node| ["fractions.gcd", "from fractions import gcd"].contains(&source.text_of(node));
    let differs = |node: Node| division_sign(node).is_some() || node.kind() == "print_statement" || is_old_gcd(node);
    let is_sign = |node| is_gone(source, node) || (is_in_template && differs(node));
    nodes().any(is_sign) && !nodes().any(|node| is_of_python_3(source, node))
}

/// The same lines, for Python 3.
pub fn translated(source: &Parsed) -> String {
    let has_new_division = source.text.lines().any(|line| line.contains("__future__") && line.contains("division"));
    let mut rewrite = Rewrite::new(&source.text);
    for node in descendants(source.tree.root_node()) {
        match node.kind() {
            "call" => _ = translate_call(source, node, &mut rewrite),
            "expression_statement" if source.text_of(node) == "print" => rewrite.after(node, "()"),
            "print_statement" => translate_print(source, node, &mut rewrite),
            _ if !has_new_division => _ = translate_division(node, &mut rewrite),
            _ => {}
        }
    }
    rewrite.finish()
}

fn is_gone(source: &Parsed, node: Node) -> bool {
    let member = source.field(node, "attribute");
    let is_of_library = ["sys", "itertools"].contains(&source.field(node, "object"));
    let function = source.field(node, "function");
    (is_of_library && NAMES_THAT_ARE_GONE.contains(&member))
        || (NAMES_THAT_ARE_GONE.contains(&function) && !defines(source, function))
        || new_name_of_method(source, node).is_some()
}

fn is_of_python_3(source: &Parsed, node: Node) -> bool {
    match node.kind() {
        "type" | "nonlocal_statement" | "interpolation" | "named_expression" => true,
        "keyword_argument" => ["end", "sep"].contains(&source.field(node, "name")),
        _ => false,
    }
}

fn defines(source: &Parsed, name: &str) -> bool {
    source.text.contains(&format!("def {name}(")) || assigned(source, source.tree.root_node()).contains(name)
}

fn new_name_of_method(source: &Parsed, attribute: Node) -> Option<&'static str> {
    let &(old, new) = RENAMED_METHODS.iter().find(|(old, _)| *old == source.field(attribute, "attribute"))?;
    (!defines(source, old)).then_some(new)
}

fn translate_call(source: &Parsed, call: Node, rewrite: &mut Rewrite) -> Option<()> {
    let function = call.child_by_field_name("function")?;
    if let Some(name) = new_name_of_method(source, function) {
        rewrite.replace(function.child_by_field_name("attribute")?.byte_range(), name);
    } else if gave_a_list(source, call, function) {
        rewrite.before(call, "tb_list(");
        rewrite.after(call, ")");
    }
    Some(())
}

fn gave_a_list(source: &Parsed, call: Node, function: Node) -> bool {
    let method = source.field(function, "attribute");
    let name = if method.is_empty() { source.text_of(function) } else { method };
    let is_counting = name == "range" && call.parent().is_some_and(|parent| parent.kind().starts_with("for_"));
    let names: &[&str] = if method.is_empty() { &FUNCTIONS_THAT_GAVE_LISTS } else { &METHODS_THAT_GAVE_LISTS };
    names.contains(&name) && !is_counting && !defines(source, name)
}

fn translate_print(source: &Parsed, statement: Node, rewrite: &mut Rewrite) {
    let stays_on_the_line = source.text_of(statement).ends_with(',');
    rewrite.insert(statement.start_byte() + "print".len(), "(");
    rewrite.after(statement, if stays_on_the_line { "end=' ')" } else { ")" });
}

fn division_sign(node: Node) -> Option<Node> {
    node.child_by_field_name("operator").filter(|sign| ["/", "/="].contains(&sign.kind()))
}

/// Whole numbers were divided with no fraction. `a / b` becomes `a / tb_divisor(b)`.
fn translate_division(node: Node, rewrite: &mut Rewrite) -> Option<()> {
    division_sign(node)?;
    let divisor = node.child_by_field_name("right")?;
    rewrite.before(divisor, "tb_divisor(");
    rewrite.after(divisor, ")");
    Some(())
}
