//! The step at which a run parts from the run of its mended copy, and what the faulty line does there.

use std::collections::HashMap;

use similar::TextDiff;

use super::Evidence;
use crate::check::code::{Construct, Constructs};
use crate::check::edits::{Edit, Fault};
use crate::check::recording::Step;
use crate::check::repair::Repair;
use crate::check::report::Place;
use crate::traced::nodes::first_line;
use crate::words::{shortened, t};

impl Evidence<'_> {
    pub(super) fn parting(&self, Repair { edit, program }: &Repair, mended: &[Step]) -> Place {
        let line = edit.line;
        let parts_at = self.first_difference(mended, &old_lines(&self.code.source.text, &program.source().text));
        let is_on_line = |step: &Step| step.line() == line && !step.is_return();
        let on_line = self
            .steps
            .iter()
            .take(parts_at + 1)
            .rposition(is_on_line)
            .or_else(|| self.steps.iter().position(is_on_line));
        let index = match &edit.fault {
            Fault::Stale(name) => return self.left_behind(name, line),
            Fault::NotCopied(_) if let Some(place) = self.answer_changes().filter(|it| it.line == Some(line)) => {
                return place;
            }
            Fault::NotUndone(..) | Fault::GoesOn => Some(parts_at),
            Fault::Unguarded => {
                self.steps.iter().skip(parts_at).position(is_on_line).map(|later| parts_at + later).or(on_line)
            }
            _ => on_line.or(Some(parts_at)),
        };
        match index.filter(|&index| index < self.steps.len()) {
            Some(index) => Place {
                mistake: None,
                line: Some(line),
                step: Some(self.steps[index].number()),
                why: self.sentence(edit, index),
            },
            None => Place {
                mistake: None,
                line: Some(line),
                step: None,
                why: t!("fault-somewhere", line = line.to_string()),
            },
        }
    }

    /// An index into the user's own steps. A new line that changes nothing is no difference.
    fn first_difference(&self, mended: &[Step], old_lines: &HashMap<usize, usize>) -> usize {
        let mended = mended.iter().filter(|step| old_lines.contains_key(&step.line()) || step.changes_anything());
        let is_same = |(own, other): &(&Step, &Step)| {
            old_lines.get(&other.line()) == Some(&own.line()) && own.does_the_same_as(other)
        };
        self.steps.iter().zip(mended).take_while(is_same).count().min(self.steps.len().saturating_sub(1))
    }

    fn sentence(&self, edit: &Edit, index: usize) -> String {
        let step = &self.steps[index];
        let fault = &edit.fault;
        let line = edit.line;
        let replaced = edit.splices.first().map_or("", |splice| &self.code.source.text[splice.range.clone()]);
        // A bare jump reads no values, but the test above it does.
        let is_bare = self.has(line, |it| it.is_jump()) && !self.has(line, |it| it.is(Construct::If));
        let reading = if is_bare && self.has(line - 1, |it| it.is(Construct::If)) { line - 1 } else { line };
        let moment = self.moment(index, reading);
        let number = step.number();
        let value = |name: &str| {
            self.steps[..=index]
                .iter()
                .rev()
                .take(2)
                .rev()
                .find_map(|it| it.spelled(name, self.code.syntax))
                .map_or("…".into(), |it| shortened(&it, 60))
        };
        let id = match fault {
            Fault::NotUndone(name, change) => {
                let value = value(name);
                let [line, change] = [line, *change].map(|it| it.to_string());
                let id = if value.ends_with('…') { "fault-not-undone-large" } else { "fault-not-undone" };
                return t!(id, step = number, line = line, change = change, name = name, value = value);
            }
            Fault::Unsorted(name) => {
                return t!("fault-unsorted", step = number, line = line.to_string(), name = name, value = value(name));
            }
            Fault::BadUndo(name) => return t!("fault-bad-undo", moment = moment, line = line.to_string(), name = name),
            Fault::NotCopied(name) => {
                return t!("fault-not-copied", step = number, line = line.to_string(), name = name);
            }
            Fault::Copied(name) => return t!("fault-copied", step = number, line = line.to_string(), name = name),
            Fault::Shared(name) | Fault::Stale(name) => {
                return t!("fault-shared", line = line.to_string(), name = name);
            }
            Fault::NotReturned(name) => return t!("fault-not-returned", line = line.to_string(), name = name),
            Fault::Container(name) => return t!("fault-container", line = line.to_string(), name = name),
            Fault::Unset(name) => return t!("fault-unset", line = line.to_string(), name = name),
            Fault::Cached => return t!("fault-cached", line = line.to_string()),
            Fault::GoesOn => return t!("fault-goes-on", step = number, line = line.to_string()),
            Fault::Value if let Some(call) = self.call_after(index) => {
                return t!("fault-call", moment = moment, line = line.to_string(), call = call);
            }
            Fault::Test | Fault::Value if self.has(line, Constructs::is_loop) => "fault-loop",
            Fault::Lenient => "fault-lenient",
            Fault::Unbraced => "fault-unbraced",
            Fault::Test => self
                .jump_at(index + 1)
                .or_else(|| self.jump_at(index).filter(|_| self.leaves(index)))
                .unwrap_or("fault-test"),
            Fault::Jump => self.jump_at(index).unwrap_or("fault-test"),
            Fault::Value if (1..40).contains(&replaced.len()) && !replaced.contains('\n') => {
                return t!("fault-this-value", moment = moment, line = line.to_string(), value = replaced);
            }
            Fault::Value => "fault-value",
            Fault::Unguarded => "fault-unguarded",
            Fault::Misplaced => "fault-misplaced",
            Fault::Incomplete => "fault-incomplete",
            Fault::ResultMisused if self.has(line, |it| it.is(Construct::Return)) => "fault-returns-early",
            Fault::ResultMisused => "fault-result-lost",
        };
        t!(id, moment = moment, line = line.to_string())
    }

    fn has<'n>(&'n self, line: usize, is_wanted: impl Fn(tree_sitter::Node<'n>) -> bool) -> bool {
        self.code.nodes.iter().any(|&node| first_line(node) == line && is_wanted(node))
    }

    /// Whether the run does not go on to a later line of the same call.
    fn leaves(&self, index: usize) -> bool {
        self.steps.get(index + 1).is_some_and(|next| next.is_return() || next.line() < self.steps[index].line())
    }

    /// The message for a step whose line only jumps, or whose `if` jumps at once.
    fn jump_at(&self, index: usize) -> Option<&'static str> {
        let line = self.steps.get(index)?.line();
        if self.has(line, |it| it.is(Construct::If)) && !self.leaves(index) {
            return None;
        }
        let jumps = [
            (Construct::Continue, "fault-skips"),
            (Construct::Break, "fault-ends-loop"),
            (Construct::Return, "fault-ends-call"),
        ];
        jumps.into_iter().find(|&(jump, _)| self.has(line, |it| it.is(jump))).map(|(_, id)| id)
    }

    /// The call that this step's line makes, with the arguments that are numbers.
    pub(super) fn call_after(&self, index: usize) -> Option<String> {
        let call = self.steps.get(index + 1).filter(|it| it.is_call())?;
        let function = self.code.all(Construct::Function).filter(|&it| first_line(it) <= call.line()).last()?;
        let arguments =
            self.code.parameters(function).into_iter().filter_map(|it| Some((&it.name, call.value(&it.name)?)));
        let numbers = arguments.filter(|(_, value)| value.is_number()).map(|(name, value)| format!("{name} = {value}"));
        Some(format!("{}({})", call.function(), Vec::from_iter(numbers).join(", ")))
    }
}

/// For each line of the new text that the old one had, or that replaces one of its lines, the number of that line.
fn old_lines(old: &str, new: &str) -> HashMap<usize, usize> {
    let diff = TextDiff::from_lines(old, new);
    diff.ops().iter().flat_map(|op| op.new_range().zip(op.old_range())).map(|(new, old)| (new + 1, old + 1)).collect()
}
