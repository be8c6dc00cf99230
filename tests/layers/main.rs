//! The code keeps to the map in `docs/architecture.md`.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use imports::{Modules, read_modules, used_by};

type Uses = BTreeMap<String, BTreeSet<String>>;

fn uses(modules: &Modules) -> Uses {
    let uses: Uses = modules.keys().map(|module| (module.clone(), used_by(module, modules))).collect();
    assert!(uses.values().map(BTreeSet::len).sum::<usize>() > 1000, "too few uses were found");
    uses
}

fn top_of(module: &str) -> &str {
    module.split("::").next().unwrap()
}

fn is_within(module: &str, folders: &[&str]) -> bool {
    folders.iter().any(|folder| module == *folder || module.starts_with(&format!("{folder}::")))
}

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

/// Each line, in the modules that are chosen, that holds one of these as a whole word, in any case.
fn mentions(is_chosen: impl Fn(&str) -> bool, words: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for (module, code) in read_modules().iter().filter(|(module, _)| is_chosen(module)) {
        for line in code.lines() {
            let mut own_words = line.split(|mark: char| !mark.is_alphanumeric() && mark != '+');
            if own_words.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own))) {
                found.push(format!("{module}: {}", line.trim()));
            }
        }
    }
    found
}

/// Each use, by a module within `users`, of one within `forbidden`.
fn forbidden_uses(users: &[&str], forbidden: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    let mut files = 0;
    for (module, used) in uses(&read_modules()).iter().filter(|(module, _)| is_within(module, users)) {
        files += 1;
        found.extend(used.iter().filter(|it| is_within(it, forbidden)).map(|it| format!("{module} uses {it}")));
    }
    assert!(files > users.len(), "{users:?} has moved");
    found
}

#[test]
fn a_module_uses_only_those_below_it() {
    let layers = layers();
    let layer = |module: &str| {
        let found = layers.iter().position(|line| line.iter().any(|name| name == top_of(module)));
        found.unwrap_or_else(|| panic!("{module} is not in docs/architecture.md"))
    };
    let modules = read_modules();
    for (module, used) in uses(&modules) {
        for other in used.iter().filter(|other| top_of(other) != top_of(&module)) {
            assert!(layer(other) > layer(&module), "{module} uses {other}");
        }
        let knows_terminal = modules[&module].contains("ratatui") || modules[&module].contains("crossterm");
        assert!(!knows_terminal || layer(&module) <= layer("tui"), "{module} knows the terminal");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut uses = uses(&read_modules());
    // Whatever uses nothing that is left, or is used by nothing that is left, is in no circle.
    loop {
        let left: BTreeSet<String> = uses.keys().cloned().collect();
        uses.values_mut().for_each(|used| used.retain(|other| left.contains(other)));
        let wanted: BTreeSet<String> = uses.values().flatten().cloned().collect();
        uses.retain(|module, used| !used.is_empty() && wanted.contains(module));
        if uses.len() == left.len() {
            break;
        }
    }
    assert!(uses.is_empty(), "{uses:#?}");
}

/// A listing's dialect is how we write our own code, and no language of a user's.
#[test]
fn only_languages_names_a_users_language() {
    let is_outside = |module: &str| !is_within(module, &["languages", "problem_kit::listing"]);
    let mut found = mentions(is_outside, &["python", "py", "cpp", "c++", "java", "javascript", "js"]);
    // Nor are the scripts of an exported page.
    found.retain(|line| !line.contains("assets/page/"));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_debugger_knows_no_language_no_problem_and_no_verdict() {
    let forbidden = ["languages", "traced", "problems", "problem_kit", "sudoku", "queens", "check"];
    assert_eq!(forbidden_uses(&["debugger", "run"], &forbidden), [""; 0]);
}

#[test]
fn tracing_and_the_repair_rules_know_no_problem_of_the_catalog() {
    let users = ["traced", "languages", "check::code", "check::edits", "check::repair", "check::place"];
    let catalog = ["problems", "problem_kit", "sudoku", "queens", "check::exam::catalog"];
    assert_eq!(forbidden_uses(&users, &catalog), [""; 0]);
    let found = mentions(|module| is_within(module, &users), &["JFK", "pqrs", "palindrome", "itinerary", "knapsack"]);
    assert!(found.is_empty(), "{found:#?}");
}
