//! Where a solution goes wrong, and a sentence on what happens there.
//!
//! An edit that mends the solution is the best evidence: its line is the place, and the step is the one at which the two
//! runs part. Without one there are the `clues` of the trace, of which only the surest name a line.

mod clues;
mod parting;

use serde_json::Value as Json;
use tree_sitter::Node;

use super::code::{Code, Constructs, Declared, Sort};
use super::exam::{Exam, Symptom};
use super::grading::Failed;
use super::recording::{self, Step};
use super::repair::Repair;
use super::report::Place;
use crate::job::Cancel;
use crate::traced::nodes::first_line;
use crate::traced::{Exceeded, Program};
use crate::values::spaced;
use crate::words::{shortened, t};

/// A failure, and every step that led to it.
struct Evidence<'a> {
    exam: &'a dyn Exam,
    code: &'a Code<'a>,
    failed: &'a Failed,
    steps: Vec<Step>,
}

pub fn find<'a>(
    exam: &'a dyn Exam,
    code: &'a Code<'a>,
    program: &Program,
    failed: &'a Failed,
    repair: Option<&Repair>,
    stop: &Cancel,
) -> Option<Place> {
    let evidence = Evidence { exam, code, failed, steps: recording::steps(program, &failed.case, stop) };
    let Some(repair) = repair else { return evidence.clue() };
    let place = evidence.parting(repair, &recording::steps(&repair.program, &failed.case, stop));
    Some(match evidence.consequence(&place) {
        Some(second) => Place { why: t!("check-two-sentences", first = place.why, second = second), ..place },
        None => place,
    })
}

impl Evidence<'_> {
    /// What comes of the fault, by the problem's own rules.
    fn consequence(&self, place: &Place) -> Option<String> {
        let broken = |answer| self.exam.broken_rule(&self.failed.case, answer);
        match &self.failed.symptom {
            Symptom::Answers { missing, extra, repeated } => match (extra.first(), missing.first(), repeated.first()) {
                (Some(answer), ..) if let Some(rule) = broken(answer) => {
                    Some(t!("so-extra", answer = shown(answer), rule = rule))
                }
                (_, Some(answer), _) => {
                    let step = self.steps.iter().find(|it| Some(it.number()) == place.step);
                    Some(match step.and_then(|step| self.start_of(answer, step)).filter(|(_, path)| path != answer) {
                        Some((_, path)) => t!("so-missing-from", path = shown(&path), answer = shown(answer)),
                        None => t!("so-missing", answer = shown(answer)),
                    })
                }
                (.., answer) => answer.map(|answer| t!("so-repeated", answer = shown(answer))),
            },
            Symptom::Result { got, .. } => broken(got).map(|rule| t!("so-result", rule = rule)),
            Symptom::Crash { line, .. } if *line == place.line => Some(t!("so-crash-there")),
            Symptom::Crash { line, .. } => line.map(|line| t!("so-crash", line = line.to_string())),
            Symptom::Endless(Exceeded::Depth) => Some(t!("so-deeper")),
            Symptom::Endless(_) | Symptom::Slow => Some(t!("so-endless")),
        }
    }

    /// "At step 19, with i = 1, start = 1": the values that a line reads, as they are when it starts.
    fn moment(&self, index: usize, line: usize) -> String {
        const MOST_VALUES: usize = 4;
        let step = &self.steps[index];
        let before = self.steps[..index].last().filter(|it| it.depth() == step.depth()).unwrap_or(step);
        let is_overwritten = |node: Node| {
            let mut assignments = node.ancestors().take(2).filter_map(Node::sides);
            assignments
                .any(|[left, sign, _]| self.code.text(sign) == "=" && left.holds(node) && left.indexed().is_none())
        };
        let on_line =
            Vec::from_iter(self.code.nodes.iter().filter(|&&it| first_line(it) == line && !is_overwritten(it)));
        let function = on_line.last().and_then(|&&node| self.code.function_of(node));
        let value_of = |it: &Declared| Some((it.name.clone(), before.spelled(&it.name, self.code.syntax)?));
        let item_of = |node| {
            let [list, index] = Constructs::indexed(node)?.map(|it| before.value(self.code.text(it)));
            let item = list?.get(index?.as_u64()? as usize).filter(|it| it.is_number() || it.is_string())?.to_string();
            Some((self.code.text(node).to_owned(), item))
        };
        let inputs = self.code.parameters(self.code.entry);
        let (lists, others): (Vec<_>, Vec<_>) =
            on_line.iter().filter_map(|&&node| self.code.variable(node)).partition(|it| it.sort.is_collection());
        let position =
            function.into_iter().flat_map(|it| self.code.parameters(it)).filter(|it| it.sort == Sort::Number);
        let working = lists.into_iter().filter(|list| inputs.iter().all(|input| input.name != list.name));
        let read = (others.into_iter().filter_map(value_of))
            .chain(on_line.iter().filter_map(|&&node| item_of(node)))
            .chain(working.chain(position.take(1)).filter_map(value_of));
        let mut values: Vec<String> = Vec::new();
        for (name, value) in read.filter(|(_, value)| value.len() < 24) {
            values.extend(Some(format!("{name} = {value}")).filter(|it| !values.contains(it)));
        }
        values.truncate(MOST_VALUES);
        match values.is_empty() {
            true => t!("at-step", step = step.number()),
            false => t!("at-step-with", step = step.number(), values = values.join(", ")),
        }
    }
}

/// A value within a sentence.
fn shown(value: &Json) -> String {
    shortened(&spaced(value), 60)
}
