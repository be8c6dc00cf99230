//! The headers that a C or C++ file includes.

use std::path::PathBuf;

use crate::languages::nodes::descendants;
use crate::languages::outline::FileOutline;
use crate::languages::parsed::Parsed;

const MOST_OWN_HEADERS: usize = 100;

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

/// The file's outline, in which a `main` in one of its own headers has an empty range at the file's end.
pub fn outline_with_headers(source: &Parsed, of_one_file: fn(&Parsed) -> FileOutline) -> FileOutline {
    let mut outline = of_one_file(source);
    let has_main = |header: &Parsed| !of_one_file(header).program.is_empty();
    if outline.program.is_empty() && own_headers(source).iter().any(has_main) {
        outline.program.push(source.text.len()..source.text.len());
    }
    outline
}

pub fn has_main_in_header(outline: &FileOutline) -> bool {
    outline.program.iter().any(|main| main.is_empty())
}

/// The line that includes the first of the file's own headers.
pub fn line_of_own_header(source: &Parsed) -> usize {
    source.text.lines().position(|line| line.contains("include") && line.contains('"')).unwrap_or(0) + 1
}
