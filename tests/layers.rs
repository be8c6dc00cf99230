//! The modules depend one way, in the order that `docs/architecture.md` gives.

use std::fs;
use std::path::{Path, PathBuf};

/// The first column of the page's table of layers, from the top. Those on one line may not use each other.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| layer |")).skip(2);
    let names = |row: &str| {
        let quoted = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        quoted.map(|name| name.trim_end_matches('/').trim_end_matches(".rs").to_owned()).collect()
    };
    table.take_while(|line| line.starts_with('|')).map(names).collect()
}

/// Tests may use any layer.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.into())),
    }
}

/// The first word of each path that starts at the crate, also in `use crate::{a, b::c}`.
fn modules_used(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(|mark: char| !mark.is_alphanumeric() && mark != '_').next()).collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let layers = layers();
    let layer = |module: &str| layers.iter().position(|line| line.iter().any(|name| name == module));
    let mut uses = 0;
    for path in sources(Path::new("src")) {
        let module = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        let own = layer(module).unwrap_or_else(|| panic!("{module} is not in docs/architecture.md"));
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for used in modules_used(&code).into_iter().filter(|&used| used != module) {
            assert!(layer(used).is_none_or(|other| other > own), "{} uses {used}", path.display());
            uses += 1;
        }
        let knows_terminal = code.contains("ratatui") || code.contains("crossterm");
        assert!(!knows_terminal || Some(own) <= layer("tui"), "{} knows the terminal", path.display());
    }
    assert!(uses > 200, "only {uses} uses were found");
}
