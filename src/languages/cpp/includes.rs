//! The headers that a C++ file includes, or takes for granted.

use std::path::PathBuf;

use crate::languages::nodes::descendants;
use crate::languages::parsed::Parsed;

const MOST_OWN_HEADERS: usize = 100;
/// LeetCode supplies the whole library. These parts are too slow to precompile, so each is included only for a file
/// that has this text in it.
const RARE_HEADERS: [(&str, &str); 8] = [
    ("regex", "regex"),
    ("complex<", "complex"),
    ("valarray<", "valarray"),
    ("forward_list<", "forward_list"),
    ("variant<", "variant"),
    ("mutex", "mutex"),
    ("atomic<", "atomic"),
    ("_chars(", "charconv"),
];

/// Each with its quotes or angle brackets.
pub fn named_in(source: &Parsed) -> impl Iterator<Item = &str> {
    let includes = descendants(source.tree.root_node()).filter(|node| node.kind() == "preproc_include");
    includes.map(|include| source.field(include, "path"))
}

/// Where `#include "name"` looks: beside the file, and one folder up, where leetgo keeps its `LC_IO.h`.
pub fn search_path(source: &Parsed) -> Vec<PathBuf> {
    source.folder().ancestors().take(2).map(PathBuf::from).collect()
}

/// The user's own files that it includes, directly or through others.
pub fn own_headers(source: &Parsed) -> Vec<Parsed> {
    let mut files = vec![source.clone()];
    let mut next = 0;
    while next < files.len().min(MOST_OWN_HEADERS) {
        let file = files[next].clone();
        let folders = [vec![file.folder()], search_path(source)].concat();
        for name in named_in(&file).filter(|name| name.starts_with('"')) {
            let places = folders.iter().map(|folder| folder.join(name.trim_matches('"')));
            let Some(path) = places.filter_map(|place| place.canonicalize().ok()).next() else { continue };
            if files.iter().all(|known| known.path != path) {
                files.extend(source.neighbour(&path));
            }
        }
        next += 1;
    }
    files.split_off(1)
}

pub fn taken_for_granted(source: &Parsed) -> String {
    let wanted = RARE_HEADERS.iter().filter(|(sign, _)| source.text.contains(sign));
    wanted.map(|(_, header)| format!("#include <{header}>\n")).collect()
}
