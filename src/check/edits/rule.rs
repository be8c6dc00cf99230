//! What a rule is, and where it puts the edits that it proposes.

use serde_json::Value as Json;

use super::edit::{Edit, Splice, spliced};
use super::{mistakes, usage};
use crate::check::code::Code;
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};

pub struct Rule {
    pub name: &'static str,
    pub tier: Tier,
    /// The kind of mistake that it mends, which has a lesson. `wrong-value` is narrowed by where the value stands.
    pub mistake: &'static str,
    /// Its test: code with `«wrong → right»` in it. `tests.rs` has the function in which it is set.
    #[cfg_attr(not(test), expect(dead_code))]
    pub example: &'static str,
    /// Is shown each node of the solution.
    pub propose: fn(&Code, Node, &mut Edits),
}

/// The edits of one rule.
pub struct Edits<'a> {
    code: &'a Code<'a>,
    /// The numbers, texts and tables that the problem's statement names.
    literals: &'a [Json],
    rule: &'static str,
    tier: Tier,
    mistake: &'static str,
    pub found: Vec<Edit>,
}

impl<'a> Edits<'a> {
    pub fn new(code: &'a Code, literals: &'a [Json], rule: &'static str, tier: Tier, mistake: &'static str) -> Self {
        Self { code, literals, rule, tier, mistake, found: Vec::new() }
    }

    pub fn add(&mut self, splices: impl Into<Vec<Splice>>, blamed: Node) -> &mut Edit {
        let mut splices: Vec<Splice> = splices.into();
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        self.found.push_mut(Edit {
            splices,
            extent: None,
            rule: self.rule,
            tier: self.tier,
            mistake: mistakes::narrowed(self.mistake, self.code, blamed),
            blamed: blamed.start(),
            related: None,
            subject: String::new(),
            remedy: String::new(),
            is_made_twice: false,
            parts: Vec::new(),
        })
    }

    /// Puts another expression in the place of this one.
    pub fn replace(&mut self, node: Node, text: impl ToString) -> &mut Edit {
        // To hand the search another input may make up for a fault, but is seldom what was meant.
        let is_doubtful = usage::hands_on_input(self.code, node);
        let splices = [Splice::of(node, text)];
        let shown = if self.mistake == "wrong-value" { with_context(node) } else { node };
        let remedy = spliced(&splices, node.file_text(), shown.range());
        self.add(splices, node).about(shown).needing(remedy).less_likely_if(is_doubtful)
    }

    /// The same for a sum, which gets brackets where it needs them.
    pub fn replace_by_sum(&mut self, node: Node, sum: String) -> &mut Edit {
        let binds_tighter = |parent: Node| match parent.operation() {
            Some((_, "-", right)) => right == node,
            Some((_, sign, _)) => matches!(sign, "*" | "/" | "//" | "%" | "<<" | ">>"),
            None => parent.is(Construct::Unary) || parent.is(Construct::Cast),
        };
        self.replace(node, if node.parent().is_some_and(binds_tighter) { format!("({sum})") } else { sum })
    }

    pub fn stated_numbers(&self) -> Vec<i64> {
        self.literals.iter().filter_map(Json::as_i64).collect()
    }

    pub fn stated_texts(&self) -> Vec<&'a str> {
        self.literals.iter().filter_map(Json::as_str).collect()
    }

    pub fn stated_tables(&self) -> Vec<Vec<&'a str>> {
        let tables = self.literals.iter().filter_map(Json::as_array);
        tables.map(|table| table.iter().filter_map(Json::as_str).collect()).collect()
    }
}

/// A name or a number may stand on its line several times, so it is quoted with what is around it.
fn with_context(node: Node) -> Node {
    const LONGEST_QUOTE: usize = 50;
    let is_one_word = node.children().is_empty() || node.is(Construct::Char) || node.is(Construct::Text);
    let around = node.passed_to().or(node.parent()).filter(|it| !it.is_statement() && it.text().len() <= LONGEST_QUOTE);
    if is_one_word { around.unwrap_or(node) } else { node }
}
