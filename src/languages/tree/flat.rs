//! A syntax tree whose nodes carry the shared names. It is a flat list, so a parent is found as quickly as a child.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tree_sitter::{Query, QueryCursor, StreamingIterator};

use super::construct::{Capture, Construct, Part};
use crate::languages::{Language, Source};

pub struct Tree {
    pub source: Source,
    /// In the order of the text, each before those below it. Comments are left out.
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub construct: Construct,
    pub range: Range<usize>,
    pub first_line: usize,
    pub last_line: usize,
    /// Punctuation, a keyword or an operator.
    pub is_token: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The first entry that is not below this one.
    pub after: usize,
    pub parts: Vec<(Part, usize)>,
}

impl Tree {
    pub fn of(source: Source) -> Self {
        let mut entries = Vec::new();
        let mut index_by_id = HashMap::new();
        add_entries(source.tree.root_node(), None, &mut entries, &mut index_by_id);
        name_entries(&source, &mut entries, &index_by_id);
        Self { source, entries }
    }
}

fn add_entries(
    node: tree_sitter::Node,
    parent: Option<usize>,
    entries: &mut Vec<Entry>,
    index_by_id: &mut HashMap<usize, usize>,
) {
    let index = entries.len();
    index_by_id.insert(node.id(), index);
    entries.push(Entry {
        construct: Construct::Other,
        range: node.byte_range(),
        first_line: node.start_position().row + 1,
        last_line: node.end_position().row + 1,
        is_token: !node.is_named(),
        parent,
        children: Vec::new(),
        after: 0,
        parts: Vec::new(),
    });
    for child in node.children(&mut node.walk()) {
        let is_comment = child.is_extra() && !child.is_error();
        if !is_comment {
            let child_index = entries.len();
            entries[index].children.push(child_index);
            add_entries(child, Some(index), entries, index_by_id);
        }
    }
    entries[index].after = entries.len();
}

fn name_entries(source: &Source, entries: &mut [Entry], index_by_id: &HashMap<usize, usize>) {
    let query = query_of(source.language);
    let meanings: Vec<Option<Capture>> = query.capture_names().iter().map(|name| Capture::named(name)).collect();
    let mut naming_pattern = vec![0; entries.len()];
    let mut cursor = QueryCursor::new();
    let mut matches = cursor.matches(&query, source.tree.root_node(), source.text.as_bytes());
    while let Some(found) = matches.next() {
        let mut whole = None;
        let mut parts = Vec::new();
        for capture in found.captures() {
            let Some(&index) = index_by_id.get(&capture.node.id()) else { continue };
            match meanings[capture.index as usize] {
                Some(Capture::Whole(construct)) => whole = Some((construct, index)),
                Some(Capture::Part(part)) => parts.push((part, index)),
                None => {}
            }
        }
        let Some((construct, index)) = whole else { continue };
        if found.pattern_index >= naming_pattern[index] {
            naming_pattern[index] = found.pattern_index;
            entries[index].construct = construct;
        }
        parts.retain(|part| !entries[index].parts.contains(part));
        entries[index].parts.extend(parts);
    }
}

/// To compile a query takes far longer than to run it.
fn query_of(language: Language) -> Arc<Query> {
    static COMPILED: LazyLock<Mutex<HashMap<&str, Arc<Query>>>> = LazyLock::new(Mutex::default);
    let compile = || Query::new(&language.grammar(), language.idioms().constructs).expect("our own query is sound");
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    compiled.entry(language.name()).or_insert_with(|| Arc::new(compile())).clone()
}
