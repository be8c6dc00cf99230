//! One mistake, made twice: for the row and for the column, or where a mark is tested, set and cleared.

use std::collections::BTreeMap;

use super::{Edit, Edits};
use crate::check::code::{Construct, Constructs};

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

impl Edits<'_, '_> {
    /// Joins edits that are already found.
    pub(super) fn twins(&mut self) {
        let code = self.code;
        let mut alike: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
        for edit in self.found.iter().filter(|edit| edit.cost < 40) {
            let [splice] = &edit.splices[..] else { continue };
            let range = &splice.range;
            let Some(node) = code.source.tree.root_node().named_descendant_for_byte_range(range.start, range.end)
            else {
                continue;
            };
            let old = code.text(node);
            let new = splice.text.as_str();
            let mut around = node.ancestors().take_while(|it| !it.is_statement() && code.called(*it).is_none());
            let container = around.find_map(|it| {
                let searched =
                    it.sides().filter(|[_, sign, _]| code.text(*sign).ends_with("in")).map(|[.., right]| right);
                code.subject(searched.unwrap_or(it)).filter(|it| it.name != old)
            });
            if let Some(container) = container {
                alike
                    .entry((Likeness::Container(&container.name), old.to_owned(), new.to_owned()))
                    .or_default()
                    .push(edit);
            }
            let is_argument = node.parent().is_some_and(|it| it.is(Construct::Arguments));
            if is_argument || !matches!(node.construct(), Construct::Name | Construct::Number) {
                alike.entry((Likeness::Text, old.to_owned(), new.to_owned())).or_default().push(edit);
            }
            if node.is(Construct::Binary) || node.is(Construct::Number) {
                alike.entry((Likeness::Shape, without_names(old), without_names(new))).or_default().push(edit);
            }
        }
        let mut joined = Vec::new();
        for ((likeness, ..), edits) in alike {
            if likeness == Likeness::Shape {
                let pairs = edits.windows(2).filter(|pair| pair[0].line.abs_diff(pair[1].line) <= 1);
                joined.extend(pairs.filter_map(join));
            } else {
                joined.extend(join(&edits));
            }
        }
        self.found.extend(joined);
    }
}

fn join(edits: &[&Edit]) -> Option<Edit> {
    let mut splices: Vec<_> = edits.iter().flat_map(|edit| edit.splices.clone()).collect();
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    let are_apart = splices.len() > 1 && splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
    are_apart.then(|| Edit { splices, cost: edits[0].cost + 18, ..edits[0].clone() })
}

fn without_names(text: &str) -> String {
    text.replace(|character: char| character.is_alphabetic() || character == ' ', "")
}
