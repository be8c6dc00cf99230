//! What code does besides working out values: which variables it changes, and whether it reaches outside itself.

use super::solution::Code;
use super::variable::Variable;
use crate::languages::tree::{Construct, Node, Part};

/// What one expression changes: the `used[i]` of `used[i] = true`, or the `path` of `path.pop()`.
pub fn changed_by(node: Node) -> Vec<Node> {
    let library = &node.idioms().library;
    match node.assignment() {
        Some((targets, ..)) if targets.is(Construct::Targets) => targets.children(),
        Some((target, ..)) => vec![target],
        None if node.is(Construct::Increment) => node.children(),
        None if node.calls_one_of(library.swappers) => node.arguments(),
        None if node.calls_one_of(library.adders) || node.calls_one_of(library.removers) => {
            node.receiver().into_iter().collect()
        }
        None => Vec::new(),
    }
}

/// Whether it is a call that adds to a collection. A function of the user's may have the same name as such a method.
pub fn adds_an_item(call: Node) -> bool {
    let is_of_a_collection = call.receiver().is_some_and(|it| it.text() != call.idioms().words.own_object);
    is_of_a_collection && call.calls_one_of(call.idioms().library.adders)
}

pub fn is_changed_in(code: &Code, variable: &Variable, part: Node) -> bool {
    let changed = part.descendants().filter(|&node| node != variable.declaration).flat_map(changed_by);
    changed.filter_map(|node| code.subject(node)).any(|it| it.name == variable.name)
}

pub fn uses_chance(code: &Code) -> bool {
    code.nodes.iter().any(|&node| is_library_name(code, node, code.idioms.library.random))
}

/// Whether a solution does no more than compute and print. An edit of any other could do what its author never meant,
/// such as delete the wrong file. This guards against accidents, and is no sandbox.
pub fn is_harmless(code: &Code) -> bool {
    let library = &code.idioms.library;
    code.nodes.iter().all(|&node| match node.construct() {
        Construct::Unsafe => false,
        Construct::Import => node.parts(Part::Name).all(|module| (library.is_plain_module)(module.text())),
        Construct::Macro => {
            let mut words = node.text().split(|letter: char| !letter.is_alphanumeric());
            !words.any(|word| is_among(word, library.far_reaching))
        }
        _ => !is_library_name(code, node, library.far_reaching),
    })
}

/// Learners do name their own variables `open`.
fn is_library_name(code: &Code, node: Node, names: &str) -> bool {
    let is_name = matches!(node.construct(), Construct::Name | Construct::Type);
    is_name && is_among(node.text(), names) && code.variable(node).is_none()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}
