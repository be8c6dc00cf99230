//! Guessing from a file's names.

use crate::languages::Source;
use crate::languages::nodes::descendants;
use crate::problem_kit::Spec;
use crate::problems::CATALOG;

/// By the names of the file, its functions and their classes. The longest match is the likeliest.
pub fn guess_problem(source: &Source) -> Option<&'static Spec> {
    let mut names = vec![source.path.file_stem()?.to_string_lossy().into_owned()];
    for function in source.language.outline(source).functions {
        names.push(function.name);
        names.extend(function.class);
    }
    let names = names.join(" ").replace(['_', '-'], "").to_lowercase();

    let mut best = None;
    let mut longest = 0;
    for &problem in CATALOG {
        for word in problem.forms.iter().flat_map(|form| form.name_hints) {
            if word.len() > longest && names.contains(word) {
                best = Some(problem);
                longest = word.len();
            }
        }
    }
    best
}

/// The last that calls itself, which is likely to be the search.
pub fn likeliest_function(source: &Source) -> Option<String> {
    let functions = source.language.outline(source).functions;
    let search = functions.iter().rfind(|function| function.calls.contains(&function.name));
    search.or(functions.last()).map(|function| function.name.clone())
}

/// A comment or a longer name that holds such a word does not count.
pub fn reads_input(source: &Source) -> bool {
    descendants(source.tree.root_node()).any(|node| source.language.reads_input_by(source.text_of(node)))
}
