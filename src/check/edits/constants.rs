//! The wrong constant.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Edits, Fault, Splice};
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
            self.four_directions(node);
            self.other_items(node);
        }
        self.whole_keypad();
    }

    /// A list that starts with too much or too little in it.
    fn other_items(&mut self, list: Node<'a>) {
        let code = self.code;
        let text = self.code.text(list);
        let items = Vec::from_iter(children(list).into_iter().map(|it| code.text(it)));
        let Some((open, close)) = text.get(..1).zip(text.get(text.len().saturating_sub(1)..)) else { return };
        let mut fill = |items: &[&str], cost| self.replace(list, format!("{open}{}{close}", items.join(", ")), cost);
        match items.len() {
            0 => [&format!("{open}{close}"), "\"\"", "\"JFK\""].iter().for_each(|&it| fill(&[it], 34)),
            1 => fill(&[], 24),
            // A keypad whose letters start at the wrong key, or a grid's diagonal moves.
            8.. => {
                fill(&[&["\"\""], &items[..]].concat(), 19);
                fill(&[&["\"\"", "\"\""], &items[..]].concat(), 19);
                fill(&items[1..], 30);
                fill(&Vec::from_iter(items.iter().copied().filter(|it| it.contains('0'))), 30);
            }
            count => (0..count).for_each(|at| fill(&[&items[..at], &items[at + 1..]].concat(), 53)),
        }
    }

    /// A keypad with three letters on every key is wrong in several places.
    fn whole_keypad(&mut self) {
        let code = self.code;
        let keys = code.all(Construct::Text).skip_while(|&it| !code.text(it).contains(TABLES[0]));
        let keys = keys.filter(|&it| code.text(it).contains(char::is_alphabetic)).zip(&TABLES[..8]);
        let wrong = Vec::from_iter(keys.filter(|&(key, letters)| code.text(key).trim_matches(['"', '\'']) != *letters));
        if let [(first, _), _, ..] = wrong[..] {
            let splices = wrong.iter().map(|&(key, letters)| Splice::of(key, format!("\"{letters}\"")));
            self.add(Vec::from_iter(splices), first, 17, Fault::Value);
        }
    }

    fn other_numbers(&mut self, node: Node<'a>, number: i64) {
        for (other, cost) in [(number + 1, 21), (number - 1, 21), (-number, 30), (number + 2, 46), (number - 2, 46)] {
            self.replace(node, other.to_string(), cost);
        }
        let other_side = node.parent().and_then(Node::sides).map(|[left, ..]| self.code.sort_of(left));
        if other_side == Some(Sort::Char) && (0..10).contains(&number) {
            self.replace(node, format!("'{number}'"), 12);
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

    /// A table of the moves on a grid that does not hold just the four.
    fn four_directions(&mut self, table: Node<'a>) {
        let code = self.code;
        let moves = children(table);
        let Some(&last) = moves.last().filter(|&&it| it.is(Construct::Items) && children(it).len() == 2) else {
            return;
        };
        let written = |node: Node, inner: &str| {
            let text = code.text(node);
            format!("{}{inner}{}", &text[..1], &text[text.len() - 1..])
        };
        if moves.len() > 1 && code.sort_of(last) == Sort::Number.list() {
            let four = ["0, 1", "1, 0", "0, -1", "-1, 0"].map(|step| written(last, step));
            self.replace(table, written(table, &four.join(", ")), 19);
        }
    }
}
