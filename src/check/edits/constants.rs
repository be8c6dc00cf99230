//! The wrong constant.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Edits;
use crate::check::code::{Construct, Constructs, Sort};
use crate::traced::nodes::children;

/// Tables that solutions type out, and may mistype.
const TABLES: &[&str] = &["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz", "123456789"];
/// Numbers that the problems' statements name.
const STATED: &[i64] = &[0, 1, 2, 3, 4, 9, 10, 12, 255, 256];

impl<'a> Edits<'_, 'a> {
    pub(super) fn constants(&mut self) {
        let code = self.code;
        let is_character = |node: &Node<'a>| node.named_child_count() <= 3 && code.text(*node).len() == 3;
        let literals = || code.all(Construct::Char).chain(code.all(Construct::Text));
        let characters: BTreeSet<&str> = literals().filter(is_character).map(|it| code.text(it)).collect();
        for node in literals() {
            self.other_texts(node, &characters);
        }
        for node in code.all(Construct::Bool).filter(|it| !it.parent().is_some_and(|it| it.is(Construct::Brackets))) {
            self.replace(node, code.truth(code.text(node) == code.truth(false)), 20);
        }
        for &node in code.nodes.iter().filter(|it| matches!(it.construct(), Construct::Number | Construct::Unary)) {
            if let Ok(number) = code.text(node).parse::<i32>() {
                self.other_numbers(node, number.into());
            }
        }
        for node in code.all(Construct::Items) {
            self.fourth_direction(node);
        }
    }

    fn other_numbers(&mut self, node: Node<'a>, number: i64) {
        for (other, cost) in [(number + 1, 21), (number - 1, 21), (-number, 30), (number + 2, 46), (number - 2, 46)] {
            self.replace(node, other.to_string(), cost);
        }
        // A size that is too small.
        if number > 2 {
            self.replace(node, (2 * number + 1).to_string(), 44);
            STATED.iter().for_each(|other| self.replace(node, other.to_string(), 48));
        }
    }

    fn other_texts(&mut self, node: Node<'a>, characters: &BTreeSet<&str>) {
        let text = self.code.text(node);
        let Some((quote, inner)) = text.get(..1).zip(text.get(1..text.len().saturating_sub(1))) else { return };
        let mut quoted = |inner: &str, cost| self.replace(node, format!("{quote}{inner}{quote}"), cost);
        for table in TABLES.iter().filter(|table| inner.len() > 1 && strsim::levenshtein(inner, table) <= 2) {
            quoted(table, 16);
        }
        match *inner.as_bytes() {
            [digit @ b'0'..=b'9'] => {
                (b'0'..=b'9')
                    .filter(|it| it.abs_diff(digit) <= 2)
                    .for_each(|it| quoted(&char::from(it).to_string(), 24));
            }
            [] | [_] => [".", " ", "#", "Q", ""]
                .iter()
                .filter(|it| !it.is_empty() || quote == "\"")
                .for_each(|it| quoted(it, 44)),
            _ => {}
        }
        if inner.len() == 1 {
            characters.iter().filter(|other| other.starts_with(quote)).for_each(|&other| self.replace(node, other, 30));
        }
        // A digit where its character was meant, or the other way round.
        if inner.parse::<u8>().is_ok() {
            self.replace(node, inner, 44);
        }
    }

    /// A table of the moves on a grid that has only three of the four.
    fn fourth_direction(&mut self, table: Node<'a>) {
        let code = self.code;
        let &[_, _, last] = &children(table)[..] else { return };
        if code.sort_of(last) == Sort::Number.list() {
            let text = code.text(last);
            for step in ["0, 1", "1, 0", "0, -1", "-1, 0"] {
                self.replace(last, format!("{text}, {}{step}{}", &text[..1], &text[text.len() - 1..]), 24);
            }
        }
    }
}
