//! The wrong operator, or one operand too many.

use tree_sitter::Node;

use super::Edits;
use crate::check::code::{Construct, Constructs, Sort};
use crate::syntax::Syntax;

/// An operator, and what may have been meant, the likeliest first.
const CONFUSED: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "==", ">=", "!="]),
    ("<=", &["<", ">=", "==", ">", "!="]),
    (">", &[">=", "<", "==", "<=", "!="]),
    (">=", &[">", "<=", "==", "<", "!="]),
    ("==", &["!=", ">=", "<=", ">", "<"]),
    ("!=", &["==", "<", ">", "<=", ">="]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("is", &["=="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/"]),
    ("/", &["%", "*"]),
    ("//", &["%", "*"]),
    ("%", &["/"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("&", &["|", "^"]),
    ("|", &["&", "^"]),
    ("^", &["|", "&"]),
    ("=", &["+=", "|=", "-="]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("|=", &["^=", "&=", "="]),
    ("&=", &["^=", "|="]),
];

fn confused_with(sign: &str) -> &'static [&'static str] {
    CONFUSED.iter().find(|(known, _)| *known == sign).map_or(&[], |(_, others)| others)
}

impl<'a> Edits<'_, 'a> {
    pub(super) fn operators(&mut self) {
        let code = self.code;
        for &node in &code.nodes {
            if let Some(sides) = node.sides() {
                self.other_operators(node, sides);
                self.other_operands(node, sides);
                self.other_brackets(node, sides);
            }
            if node.kind() == "comparison_operator" && node.sides().is_none() {
                self.chain(node);
            }
            if node.is(Construct::Increment) {
                let text = code.text(node);
                let name = code.text(node).trim_matches(['+', '-']);
                let (sign, opposite) = if text.contains("++") { ("+", "--") } else { ("-", "++") };
                self.replace(node, format!("{name}{opposite}"), 30);
                if node.parent().is_some_and(|it| it.is(Construct::Arguments)) {
                    self.replace(node, format!("{name} {sign} 1"), 10);
                }
            }
        }
    }

    /// Python's `0 <= row < n`.
    fn chain(&mut self, node: Node<'a>) {
        for sign in node.children(&mut node.walk()).filter(|it| !it.is_named()) {
            confused_with(self.code.text(sign)).iter().take(1).for_each(|&other| self.replace(sign, other, 14));
        }
    }

    fn other_operators(&mut self, node: Node<'a>, [left, sign, right]: [Node<'a>; 3]) {
        let code = self.code;
        let sort = code.sort_of(left);
        let [left, sign, right] = [left, sign, right].map(|it| code.text(it));
        let is_arithmetic = !matches!(sign, "==" | "!=" | "in" | "not in" | "is");
        if is_arithmetic && sort.is_collection() && sign != "=" {
            return;
        }

        let is_ordered = matches!(sort, Sort::Number | Sort::Char | Sort::Unknown);
        for (rank, &other) in confused_with(sign).iter().enumerate().filter(|&(rank, _)| rank == 0 || is_ordered) {
            let other = if other == "/" { code.pick("//", "/", "/") } else { other };
            let cost = match sign {
                "=" => 40,
                "<" | "<=" | ">" | ">=" if rank == 0 => 14,
                _ => 20 + 4 * rank as u32,
            };
            self.replace(node, format!("{left} {other} {right}"), cost);
        }
        match (sign, code.syntax) {
            ("/", Syntax::Python) => self.replace(node, format!("{left} // {right}"), 10),
            ("==", Syntax::Java) if sort != Sort::Number => self.replace(node, format!("{left}.equals({right})"), 12),
            ("!=", Syntax::Java) if sort != Sort::Number => self.replace(node, format!("!{left}.equals({right})"), 12),
            _ => {}
        }
        if let Some(parent) = node.parent().filter(|_| matches!(sign, "=" | "==") && code.syntax != Syntax::Java) {
            // An assignment where a test was meant, or the other way round.
            if parent.is(Construct::Simple) == (sign == "==") {
                self.replace(node, format!("{left} {} {right}", if sign == "=" { "==" } else { "=" }), 10);
            }
        }
    }

    /// An operator binds more or less tightly than the author thought, as in `1 << n - 1`.
    fn other_brackets(&mut self, node: Node<'a>, [left, sign, right]: [Node<'a>; 3]) {
        let code = self.code;
        let inner = |side: Node<'a>| {
            let parts = side.sides().filter(|_| node.is(Construct::Binary)).map(|it| it.map(|it| code.text(it)));
            let is_tricky = |sign| matches!(sign, "<<" | ">>" | "&" | "|" | "^" | "and" | "&&" | "%" | "*");
            parts.filter(|&[_, inner, _]| inner != code.text(sign) && (is_tricky(inner) || is_tricky(code.text(sign))))
        };
        let [first, outer, last] = [left, sign, right].map(|it| code.text(it));
        if let Some([middle, inner, last]) = inner(right) {
            self.replace(node, format!("({first} {outer} {middle}) {inner} {last}"), 26);
        }
        if let Some([first, inner, middle]) = inner(left) {
            self.replace(node, format!("{first} {inner} ({middle} {outer} {last})"), 27);
        }
    }

    fn other_operands(&mut self, node: Node<'a>, [left, sign, right]: [Node<'a>; 3]) {
        let code = self.code;
        let is_constant = right.is(Construct::Number);
        let [left, sign, right] = [left, sign, right].map(|it| code.text(it));
        if matches!(sign, "+" | "-" | "*" | "/" | "//" | "%" | "|") {
            self.replace(node, left, if right == "1" { 15 } else { 32 });
            self.replace(node, right, 42);
        }
        if matches!(sign, "-" | "<<" | ">>") || (sign == "+" && code.sort_of(node) != Sort::Number) {
            self.replace(node, format!("{right} {sign} {left}"), 32);
        }
        // An argument that changes the caller's own variable.
        if matches!(sign, "+=" | "-=") && node.parent().is_some_and(|it| it.is(Construct::Arguments)) {
            self.replace(node, format!("{left} {} {right}", &sign[..1]), 10);
        }
        // The corner of a sudoku's box.
        if is_constant && matches!(sign, "/" | "//" | "%") {
            self.replace(node, format!("{left} {} {right} * {right}", code.pick("//", "/", "/")), 26);
        }
        if sign == "-" && !is_constant {
            self.replace(node, format!("{}({left} - {right})", code.pick("abs", "abs", "Math.abs")), 34);
        }
    }
}
