//! Choosing among a file's functions.

use std::collections::BTreeSet;

use crate::values::Function;
use crate::words::{Refusal, excerpt, refusal};

/// How many functions a message lists.
const MOST_NAMES: usize = 8;

/// Those of `some` that no function of another name calls.
pub fn uncalled<'a>(some: &[&'a Function], all: &[&Function]) -> Vec<&'a Function> {
    let mut called = BTreeSet::new();
    for caller in all {
        called.extend(caller.calls.iter().filter(|&name| *name != caller.name));
    }
    some.iter().copied().filter(|function| !called.contains(&function.name)).collect()
}

/// The function with this name. If there are several, the one with the fewest parameters starts the others.
pub fn with_name<'a>(name: &str, all: &[&'a Function]) -> Result<&'a Function, Refusal> {
    let unqualified = name.rsplit(['.', ':']).next().unwrap_or(name);
    let overloads = all.iter().copied().filter(|function| function.name == unqualified);
    overloads.rev().min_by_key(|function| function.params.len()).ok_or_else(|| match all {
        [] => refusal!("entry-none"),
        _ => refusal!("entry-no-such", name = excerpt(name), names = names(all)),
    })
}

/// The one function that nothing else calls. Of several, the one that starts a search.
pub fn only_uncalled<'a>(all: &[&'a Function]) -> Result<&'a Function, Refusal> {
    let mut roots = uncalled(all, all);
    if roots.iter().any(|function| function.is_in_solution()) {
        roots.retain(|function| function.is_in_solution());
    }
    if roots.iter().any(|function| leads_to_recursion(function, all)) {
        roots.retain(|function| leads_to_recursion(function, all));
    }
    match &roots[..] {
        [] if all.is_empty() => Err(refusal!("entry-none")),
        [] => Err(refusal!("entry-which", names = names(all))),
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => with_name(&first.name, &roots),
        _ => Err(refusal!("entry-which", names = names(&roots))),
    }
}

fn leads_to_recursion(function: &Function, all: &[&Function]) -> bool {
    let mut reached = vec![function];
    let mut done = 0;
    while let Some(&caller) = reached.get(done) {
        if caller.calls.contains(&caller.name) || caller.has_recursive_helper {
            return true;
        }
        for &callee in all.iter().filter(|callee| caller.calls.contains(&callee.name)) {
            if reached.iter().all(|known| known.line != callee.line) {
                reached.push(callee);
            }
        }
        done += 1;
    }
    false
}

fn names(functions: &[&Function]) -> String {
    let mut names: Vec<String> = functions.iter().take(MOST_NAMES).map(|function| excerpt(&function.name)).collect();
    names.dedup();
    if functions.len() > MOST_NAMES {
        names.push("...".into());
    }
    names.join(", ")
}
