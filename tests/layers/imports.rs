//! Which source file uses which, read from the paths in their text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module by its path, such as `check::exam`, with its code. Comments and tests are left out.
pub type Modules = BTreeMap<String, String>;

pub fn read_modules() -> Modules {
    let mut modules = Modules::new();
    add_folder(Path::new("src"), "", &mut modules);
    modules
}

fn add_folder(folder: &Path, module: &str, modules: &mut Modules) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = if stem == "mod" { module.to_owned() } else { joined(module, stem) };
        if stem == "tests" {
            continue;
        } else if path.is_dir() {
            add_folder(&path, &name, modules);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            let lines: Vec<&str> = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
            modules.insert(name, lines.join("\n"));
        }
    }
}

fn joined(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

/// The modules that define what this one uses. Passing a name on with `pub use` is no use of it.
pub fn used_by(module: &str, modules: &Modules) -> BTreeSet<String> {
    let code = &modules[module];
    let imports = imports(code, "use ");
    let mut paths = imports.clone();
    let is_import = |statement: &&str| statement.contains("pub use ") || statement.trim_start().starts_with("use ");
    for statement in code.split(';').filter(|statement| !is_import(statement)) {
        for path in statement.split(|mark: char| !mark.is_alphanumeric() && !"_:".contains(mark)) {
            let Some((first, rest)) = path.trim_matches(':').split_once("::") else { continue };
            let import = imports.iter().find(|import| import.rsplit("::").next() == Some(first));
            paths.push(joined(import.map_or(first, String::as_str), rest));
        }
    }
    let mut used: BTreeSet<String> = paths.iter().filter_map(|path| definer(module, path, modules)).collect();
    used.remove(module);
    used
}

/// Each path of the statements that start so, with `a::{b, c}` written out as `a::b` and `a::c`.
fn imports(code: &str, start: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for statement in format!("\n{code}").split(&format!("\n{start}")).skip(1) {
        let mut prefixes = vec![String::new()];
        for piece in statement.split(';').next().unwrap().split_inclusive(['{', '}', ',']) {
            let name = piece.trim_end_matches(['{', '}', ',']).split_whitespace().next().unwrap_or_default();
            let path = format!("{}{name}", prefixes.last().unwrap());
            if piece.ends_with('{') {
                prefixes.push(path);
            } else if !name.is_empty() {
                paths.push(path.trim_end_matches("::self").to_owned());
            }
            if piece.ends_with('}') {
                prefixes.pop();
            }
        }
    }
    paths
}

/// `None` for a path into another crate, and for one that names a module and nothing in it.
fn definer(from: &str, path: &str, modules: &Modules) -> Option<String> {
    let mut module = from.to_owned();
    for (index, name) in path.split("::").enumerate() {
        match name {
            "crate" => module.clear(),
            "super" => module = module.rsplit_once("::").unwrap_or_default().0.to_owned(),
            _ if modules.contains_key(&joined(&module, name)) => module = joined(&module, name),
            _ if index == 0 => return None,
            _ => {
                let code = modules.get(&module)?;
                let passed_on = [imports(code, "pub use "), imports(code, "use ")].concat();
                return match passed_on.iter().find(|path| path.rsplit("::").next() == Some(name)) {
                    Some(path) => definer(&module, path, modules),
                    None => Some(module),
                };
            }
        }
    }
    None
}
