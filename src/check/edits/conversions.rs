//! A value in the wrong form, such as a digit for its number, and the wrong kind of container.

use tree_sitter::Node;

use super::values::is_assigned;
use super::{Edits, Fault, Splice};
use crate::check::code::{Construct, Constructs, Sort};
use crate::syntax::Syntax;

/// A type, and what may have been meant.
const CONFUSED: &[(&str, &str)] = &[
    ("unordered_map", "map"),
    ("unordered_set", "set"),
    ("unordered_multiset", "multiset"),
    ("set", "multiset"),
    ("size_t", "int"),
    ("HashMap", "TreeMap"),
    ("HashSet", "TreeSet"),
    ("LinkedList", "PriorityQueue"),
    ("ArrayDeque", "PriorityQueue"),
];

/// Other forms of the value `@`, with their costs.
fn forms(syntax: Syntax, sort: &Sort) -> &'static [(&'static str, u32)] {
    match (syntax, sort) {
        (Syntax::Python, Sort::Number) => &[("str(@)", 43), ("[@]", 63)],
        (Syntax::Python, Sort::Char) => &[("int(@)", 37), ("[@]", 57)],
        (Syntax::Python, Sort::Text) => {
            &[("int(@)", 37), ("[@]", 47), ("@.strip()", 47), ("@[::-1]", 55), ("@[:-1]", 55), ("list(@)", 57)]
        }
        (Syntax::Python, Sort::List(_)) => &[
            ("list(@)", 39),
            ("tuple(@)", 40),
            ("sorted(@)", 41),
            ("\"\".join(@)", 45),
            ("map(str, @)", 47),
            ("\" \".join(@)", 49),
            ("\".\".join(@)", 49),
            ("len(@)", 50),
            ("@[::-1]", 52),
            ("[@]", 54),
        ],
        (Syntax::Python, Sort::Set | Sort::Map) => &[("sorted(@)", 40), ("@.copy()", 42)],
        (Syntax::Python, Sort::Unknown) => {
            &[("int(@)", 53), ("str(@)", 53), ("list(@)", 53), ("sorted(@)", 54), ("[@]", 62), ("@.strip()", 62)]
        }
        (_, Sort::Char) => &[("@ - '0'", 30), ("@ - '1'", 40)],
        (Syntax::Java, Sort::Text) => &[("@.trim()", 47)],
        (Syntax::Cpp, Sort::Text) => &[("@.substr(0, @.size() - 1)", 62)],
        _ => &[],
    }
}

impl<'a> Edits<'_, 'a> {
    pub(super) fn conversions(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            let is_statement = node.parent().is_some_and(|it| it.is(Construct::Simple));
            if code.is_value(node) && !is_assigned(node) && !is_statement {
                self.other_forms(node);
            }
            if matches!(node.kind(), "type_identifier" | "primitive_type") {
                for &(_, other) in CONFUSED.iter().filter(|(name, _)| *name == code.text(node)) {
                    self.add([Splice::of(node, other)], node, 19, Fault::Container(code.text(node).into()));
                }
            }
        }
    }

    fn other_forms(&mut self, node: Node<'a>) {
        let code = self.code;
        let text = self.code.text(node);
        let sort = code.sort_of(node);
        let parent = node.parent().unwrap_or(node);
        let stays_character = code.declared.iter().any(|it| it.value == Some(node) && it.type_name == "char");
        for &(form, cost) in forms(code.syntax, &sort).iter().filter(|_| !node.is(Construct::Char) && !stays_character)
        {
            let needs_brackets = form.starts_with('@') && node.is(Construct::Binary);
            let other = form.replace('@', &if needs_brackets { format!("({text})") } else { text.into() });
            self.replace_by_sum(node, other, cost);
        }
        if let Some([map, key]) = node.indexed().filter(|[map, _]| code.sort_of(*map) == Sort::Map) {
            for empty in code.pick(&["[]", "0"][..], &[], &[]) {
                self.replace(node, format!("{}.get({}, {empty})", code.text(map), code.text(key)), 33);
            }
        }
        // An array's own `toString` gives its address.
        if let Some(array) =
            node.receiver().filter(|&it| code.called_name(node) == "toString" && code.sort_of(it) == Sort::Char.list())
        {
            self.replace(node, format!("new String({})", code.text(array)), 8);
        }
        if sort != Sort::Number || code.syntax == Syntax::Python {
            return;
        }
        let value = parent.sides().map(|[other, ..]| other).unwrap_or(parent);
        if code.sort_of(value) == Sort::Char || parent.parent().is_some_and(|it| code.sort_of(it) == Sort::Char) {
            self.replace(node, format!("(char) ('0' + {text})"), 30);
        }
        match code.syntax {
            // An unsigned length wraps round below 0.
            Syntax::Cpp if node.is(Construct::Call) && parent.is(Construct::Binary) => {
                self.replace(node, format!("(int) {text}"), 28)
            }
            Syntax::Java if parent.parent().is_some_and(|call| code.called_name(call) == "remove") => {
                self.replace(node, format!("Integer.valueOf({text})"), 20)
            }
            _ => {}
        }
    }
}
