//! One mistake, made twice: for the row and for the column, or where a mark is tested, set and cleared.

use std::collections::BTreeMap;

use super::edit::Edit;
use crate::check::code::Code;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};

/// What makes two edits the same mistake.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// They change the same text in the same way.
    Text,
    /// So they do, and only where this variable is used.
    Container(&'a str),
    /// They differ only in their names, and stand side by side.
    Shape,
}

/// Edits that each make several of these at once.
pub fn joined(code: &Code, edits: &[Edit]) -> Vec<Edit> {
    let by_range: BTreeMap<_, Node> = code.nodes.iter().map(|&node| ((node.start(), node.end()), node)).collect();
    let mut alike: BTreeMap<_, Vec<(&Edit, Node)>> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.tier <= Tier::Uncommon) {
        let [splice] = &edit.splices[..] else { continue };
        let Some(&node) = by_range.get(&(splice.range.start, splice.range.end)) else { continue };
        for key in likenesses(code, node, &splice.text) {
            alike.entry(key).or_default().push((edit, node));
        }
    }
    let mut all = Vec::new();
    for ((likeness, ..), group) in alike {
        if likeness == Likeness::Shape {
            let neighbours = group.windows(2).filter(|pair| pair[0].1.line().abs_diff(pair[1].1.line()) <= 1);
            all.extend(neighbours.filter_map(join));
        } else {
            all.extend(join(&group));
        }
    }
    all
}

/// Each with the old text and the new, as far as they count.
fn likenesses<'c>(code: &'c Code, node: Node, new: &str) -> Vec<(Likeness<'c>, String, String)> {
    let mut likenesses = Vec::new();
    if let Some(container) = container_of(code, node) {
        likenesses.push((Likeness::Container(container), node.to_string(), new.to_owned()));
    }
    let is_one_word = node.is(Construct::Name) || node.is(Construct::Number);
    if !is_one_word || node.passed_to().is_some() {
        likenesses.push((Likeness::Text, node.to_string(), new.to_owned()));
    }
    if node.is(Construct::Binary) || node.is(Construct::Number) {
        likenesses.push((Likeness::Shape, without_names(node.text()), without_names(new)));
    }
    likenesses
}

/// The list or set in which this value is looked up, or into which it is put.
fn container_of<'c>(code: &'c Code, value: Node) -> Option<&'c str> {
    for around in value.ancestors().take_while(|&it| !it.is_statement() && code.called(it).is_none()) {
        let searched = match around.operation() {
            Some((_, sign, right)) if sign.ends_with("in") => right,
            _ => around,
        };
        if let Some(container) = code.subject(searched).filter(|it| it.name != value.text()) {
            return Some(&container.name);
        }
    }
    None
}

fn join(group: &[(&Edit, Node)]) -> Option<Edit> {
    let mut both = group[0].0.clone();
    both.splices = group.iter().flat_map(|(edit, _)| edit.splices.clone()).collect();
    both.splices.sort_by_key(|splice| splice.range.start);
    both.splices.dedup();
    // Classic slips are few, and whoever makes one once is likely to make it again.
    both.less_likely_if(both.tier != Tier::Classic);
    both.is_made_twice = true;
    (both.splices.len() > 1).then_some(both)
}

fn without_names(text: &str) -> String {
    text.replace(|character: char| character.is_alphabetic() || character == ' ', "")
}
