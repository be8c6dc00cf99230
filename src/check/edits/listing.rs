//! Showing each rule each node, and putting what they propose in order.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::edit::Edit;
use super::rule::Edits;
use super::{rules, traps, twice};
use crate::check::code::Code;
use crate::languages::idioms::{NO_SPELLING, Tier};
use crate::languages::tree::{Construct, Node};

/// No search gets as far as this with one rule, and a long file would fill the memory.
const MOST_OF_ONE_RULE: usize = 600;

/// Every edit, the likeliest first. `literals` are the numbers, texts and tables that the problem's statement names.
pub fn all(code: &Code, literals: &[Json]) -> Vec<Edit> {
    let mut found = proposed(code, literals, Tier::Rare);
    found.extend(twice::joined(code, &found));
    found.sort_by_key(|edit| edit.tier);
    let mut seen = HashSet::new();
    found.retain(|edit| !edit.has_overlap() && seen.insert(edit.splices.clone()));
    found
}

/// The edits of the first tier alone, which takes far less work than all.
pub fn for_broken_laws(code: &Code) -> Vec<Edit> {
    let mut edits = proposed(code, &[], Tier::Law);
    edits.retain(|edit| edit.tier == Tier::Law);
    edits
}

fn proposed(code: &Code, literals: &[Json], last_tier: Tier) -> Vec<Edit> {
    let nodes = nodes_that_matter(code);
    let mut found = Vec::new();
    for trap in code.idioms.traps.iter().filter(|trap| trap.tier <= last_tier) {
        let edits = Edits::new(code, literals, trap.name, trap.tier, trap.mistake);
        found.extend(gather(&nodes, edits, |node, edits| traps::propose(trap, code, node, edits)));
    }
    for rule in rules::all().filter(|rule| rule.tier <= last_tier) {
        let edits = Edits::new(code, literals, rule.name, rule.tier, rule.mistake);
        found.extend(gather(&nodes, edits, |node, edits| (rule.propose)(code, node, edits)));
    }
    found.retain(|edit| edit.splices.iter().all(|splice| !splice.text.contains(NO_SPELLING)));
    let text = code.entry.file_text();
    found.retain(|edit| edit.splices.iter().any(|splice| splice.text != text[splice.range.clone()]));
    found
}

fn gather(nodes: &[Node], mut edits: Edits, propose: impl Fn(Node, &mut Edits)) -> Vec<Edit> {
    for &node in nodes {
        if edits.found.len() >= MOST_OF_ONE_RULE {
            break;
        }
        propose(node, &mut edits);
    }
    edits.found
}

/// First those of the helpers, which are where an author keeps the tests, and then those of the searches.
fn nodes_that_matter<'a>(code: &Code<'a>) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    let mut idle: Option<Node> = None;
    for &node in &code.nodes {
        if node.is_statement() && node.function().is_some() && code.is_idle(node) {
            idle = Some(node);
        }
        if !idle.is_some_and(|statement| statement.holds(node)) {
            nodes.push(node);
        }
    }
    let searches: Vec<Node> = code.searches().collect();
    let is_helper = |function: &Node| *function != code.entry && !code.calls_own(*function);
    let helpers: Vec<Node> = code.all(Construct::Function).filter(is_helper).collect();
    let is_in = |functions: &[Node], node: Node| functions.iter().any(|function| function.holds(node));
    nodes.sort_by_cached_key(|&node| (!is_in(&helpers, node), !is_in(&searches, node)));
    nodes
}
