//! A setup in words: its title on screen, and the command that opens it.

use super::Setup;
use crate::values::command_line;
use crate::words::t;

impl Setup {
    /// The problem and its input.
    pub fn short_title(&self) -> String {
        format!("{} · {}", self.spec.title(), self.input_in_brief())
    }

    /// The problem, the way it is searched if that is not the usual one, and its input.
    pub fn title(&self) -> String {
        if self.variant.options().is_empty() {
            return self.short_title();
        }
        format!("{} · {} · {}", self.spec.title(), self.variant_label(), self.input_in_brief())
    }

    pub fn input_in_brief(&self) -> String {
        match self.givens() {
            Some(grid) => t!("naming-puzzle", side = grid.size().side(), givens = grid.givens()),
            None => self.input.line(self.spec),
        }
    }

    /// The strategy, the rules switched off and the bug, by the names that their options take.
    pub fn variant_label(&self) -> String {
        let variant = &self.variant;
        let mut parts = Vec::from_iter(variant.strategy.map(String::from));
        if !variant.without.is_empty() {
            parts.push(t!("naming-without", rules = variant.without.join(", ")));
        }
        if let Some(bug) = variant.bug {
            parts.push(t!("naming-bug", bug = bug));
        }
        if !parts.is_empty() {
            return parts.join(", ");
        }
        match self.spec.strategies.first() {
            Some(&strategy) => strategy.into(),
            None => t!("naming-standard"),
        }
    }

    /// A line on what the variant does. Several rules that are off share one line.
    pub fn variant_description(&self) -> String {
        let strategy = self.variant.strategy.or(self.spec.strategies.first().copied());
        match (self.variant.bug, &self.variant.without[..], strategy) {
            (Some(bug), ..) => t!(&format!("about-bug-{bug}")),
            (_, [rule], _) => t!(&format!("about-without-{rule}")),
            (_, [_, ..], _) => t!("about-without-all"),
            (.., Some(strategy)) => t!(&format!("about-{}-{strategy}", self.spec.name)),
            _ => t!("about-standard"),
        }
    }

    /// The options that ask for this variant and this limit.
    pub fn options(&self) -> Vec<String> {
        let mut options: Vec<String> = self.variant.options().into_iter().map(String::from).collect();
        match self.limit {
            limit if limit == self.spec.usual_limit() => {}
            Some(limit) => options.extend(["--limit".into(), limit.to_string()]),
            None => options.push("--all".into()),
        }
        options
    }

    /// The command that opens this run at a step, quoted for this system's shell.
    pub fn command(&self, step: u64) -> String {
        let mut words = vec![env!("CARGO_PKG_NAME").to_owned(), self.spec.name.to_owned()];
        words.extend(self.input.arguments(self.spec));
        words.extend(self.options());
        words.extend(["--step".into(), step.to_string()]);
        command_line(words)
    }
}
