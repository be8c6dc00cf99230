//! Putting one step into words: "At step 19, with i = 1, start = 1".

use super::evidence::Evidence;
use crate::check::code::{Variable, is_collection};
use crate::check::recording::Step;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;
use crate::words::t;

const MOST_VALUES: usize = 4;
const LONGEST_VALUE: usize = 24;

/// The step of this index, with the values that a line reads as they are when it starts.
pub fn moment(evidence: &Evidence, index: usize, line: usize) -> String {
    let step = &evidence.steps[index];
    let before = evidence.steps[..index].last().filter(|before| before.depth() == step.depth()).unwrap_or(step);
    let mut values: Vec<String> = Vec::new();
    for (name, value) in values_read(evidence, before, line) {
        let equation = format!("{name} = {value}");
        if value.len() < LONGEST_VALUE && values.len() < MOST_VALUES && !values.contains(&equation) {
            values.push(equation);
        }
    }
    if values.is_empty() {
        t!("at-step", step = step.number())
    } else {
        t!("at-step-with", step = step.number(), values = values.join(", "))
    }
}

/// The most telling first: plain variables, the items that they pick, the search's own lists, and how far it has got.
fn values_read(evidence: &Evidence, step: &Step, line: usize) -> Vec<(String, String)> {
    let code = evidence.code;
    let nodes: Vec<Node> = code.on_line(line).filter(|&node| !is_overwritten(node)).collect();
    let value_of = |it: &Variable| Some((it.name.clone(), step.spelled(&it.name, code.entry.language())?));
    let variables = nodes.iter().filter_map(|&node| code.variable(node));
    let (lists, plain): (Vec<&Variable>, Vec<&Variable>) = variables.partition(|it| is_collection(it.ty));
    let inputs = code.parameters(code.entry);
    let own_lists = lists.into_iter().filter(|list| inputs.iter().all(|input| input.name != list.name));
    let parameters = nodes.last().and_then(|node| node.function()).map(|function| code.parameters(function));
    let position = parameters.unwrap_or_default().into_iter().find(|it| it.ty == Type::INT);

    let mut values: Vec<(String, String)> = plain.into_iter().filter_map(value_of).collect();
    values.extend(nodes.iter().filter_map(|&node| item_read(node, step)));
    values.extend(own_lists.chain(position).filter_map(value_of));
    values
}

fn is_overwritten(node: Node) -> bool {
    let mut assignments = node.ancestors().take(2).filter_map(Node::assignment);
    assignments.any(|(target, sign, _)| sign == "=" && target.holds(node) && !target.is(Construct::Index))
}

/// As `nums[i]` and its value.
fn item_read(node: Node, step: &Step) -> Option<(String, String)> {
    let (list, index) = node.indexed()?;
    let index = step.value(index.text())?.as_u64()? as usize;
    let list = step.value(list.text())?;
    let item = list.get(index).filter(|item| item.is_number() || item.is_string())?;
    Some((node.to_string(), item.to_string()))
}

/// The call that the step of this index makes, with the arguments that are numbers.
pub fn call_after(evidence: &Evidence, index: usize) -> Option<String> {
    let call = evidence.steps.get(index + 1).filter(|step| step.is_call())?;
    let function = evidence.code.all(Construct::Function).filter(|it| it.line() <= call.line()).last()?;
    let mut numbers = Vec::new();
    for parameter in evidence.code.parameters(function) {
        if let Some(value) = call.value(&parameter.name).filter(|value| value.is_number()) {
            numbers.push(format!("{parameter} = {value}"));
        }
    }
    Some(format!("{}({})", call.function(), numbers.join(", ")))
}
