//! What the trace of a failing run shows by itself. Each sentence says what was seen, and no more.

use serde_json::Value as Json;

use super::evidence::{Evidence, shown};
use super::moment::{call_after, moment};
use crate::check::code::{Variable, is_changed_in, is_collection};
use crate::check::exam::Symptom;
use crate::check::recording::Step;
use crate::check::report::Place;
use crate::languages::tree::{Construct, Node};
use crate::process::Exceeded;
use crate::words::t;

/// By this depth, a recursion without end has settled into its pattern.
const SETTLED_DEPTH: usize = 10;
/// A loop that has gone round this often, late in a run on a tiny input, is stuck.
const MANY_TURNS: usize = 20;
/// Of the missing answers, this many are looked for in the trace.
const MOST_ANSWERS_FOLLOWED: usize = 20;

pub fn clue(evidence: &Evidence) -> Option<Place> {
    if evidence.failed.after.is_some() {
        return lasting_variable(evidence);
    }
    match &evidence.failed.symptom {
        Symptom::Crash { line, .. } => crash(evidence, *line),
        Symptom::Endless(Exceeded::Depth) => deepening(evidence),
        Symptom::Endless(_) => circling(evidence),
        Symptom::Result { expected, .. } => rubbed_out(evidence, expected),
        Symptom::Answers { missing, extra, repeated } => (extra.first().and_then(|it| wrongly_saved(evidence, it)))
            .or_else(|| saved_again(evidence, repeated.first()?))
            .or_else(|| nearest_miss(evidence, missing.first()?)),
        Symptom::Slow => None,
    }
}

/// A moment that is worth watching, though no line is to blame.
fn at_step(step: &Step, why: String) -> Place {
    Place { line: None, step: Some(step.number()), mistake: None, why }
}

/// A right answer is saved, and is no longer the same when the run ends. That holds whatever else is wrong.
pub fn saved_answer_changes(evidence: &Evidence) -> Option<Place> {
    let Symptom::Answers { missing, .. } = &evidence.failed.symptom else { return None };
    let lists = missing.iter().take(MOST_ANSWERS_FOLLOWED).filter(|answer| answer.is_array());
    let (index, answer) = lists.filter_map(|answer| evidence.savings(answer).next()).next()?;
    let saving = &evidence.steps[index];
    let (list, _) = saving.additions().find(|(_, item)| *item == answer)?;
    let position = saving.value(list)?.as_array()?.len().checked_sub(1)?;
    let holds_another = |step: &&Step| {
        let item = step.value(list).and_then(|answers| answers.get(position).cloned());
        item.is_some_and(|item| !evidence.is_same_answer(&item, &answer))
    };
    let change = evidence.steps[index..].iter().find(holds_another)?;
    // Another list of the same name, or a line that works on the answers themselves, proves nothing.
    let code = evidence.code;
    let is_saved_by_name =
        |node: Node| node.passed_to().is_some_and(|call| call.calls_one_of(code.idioms.library.adders));
    let path = code.on_line(saving.line()).filter(|&node| is_saved_by_name(node)).find_map(|it| code.variable(it))?;
    if code.on_line(change.line()).any(|node| node.text() == list) || code.idioms.semantics.copies_lists {
        return None;
    }
    let mut why = t!(
        "clue-answer-changes",
        step = saving.number(),
        line = saving.line().to_string(),
        answer = shown(&answer),
        name = &path.name,
        later = change.number(),
        other = change.line().to_string(),
    );
    if let Some(copy) = code.idioms.spell.copies(path).first() {
        why = t!("check-two-sentences", first = why, second = t!("clue-save-a-copy", copy = copy));
    }
    let is_changed_in_place =
        change.value(&path.name).is_none_or(|now| change.value(list).is_some_and(|it| it[position] == now));
    let place = Place { line: Some(saving.line()), mistake: Some("saved-without-copy"), ..at_step(saving, why) };
    is_changed_in_place.then_some(place)
}

fn lasting_variable(evidence: &Evidence) -> Option<Place> {
    let code = evidence.code;
    let lasts = |it: &&Variable| it.outlives_the_call() && is_changed_in(code, it, code.nodes[0]);
    let lasting: Vec<&Variable> = code.variables.iter().filter(lasts).collect();
    let is_returned =
        |it: &&&Variable| code.entry.within().filter_map(Node::returned).any(|node| node.mentions(&it.name));
    let variable = match lasting[..] {
        [only] => only,
        _ => lasting.iter().find(is_returned)?,
    };
    let line = variable.declaration.line();
    let why = t!("clue-left-behind", name = &variable.name, line = line.to_string());
    Some(Place { line: Some(line), step: None, mistake: Some("state-not-reset"), why })
}

fn crash(evidence: &Evidence, line: Option<usize>) -> Option<Place> {
    let last = evidence.steps.last()?;
    let line = line.unwrap_or(last.line());
    let why = t!("clue-crash", moment = moment(evidence, evidence.steps.len() - 1, line), line = line.to_string());
    Some(Place { line: Some(line), ..at_step(last, why) })
}

/// The call that the stack is made of. Its line is to blame only if no number changes from one call to the next.
fn deepening(evidence: &Evidence) -> Option<Place> {
    let steps = &evidence.steps;
    let caller_at = |depth| steps.windows(2).rposition(|pair| pair[0].depth() == depth && pair[1].is_call());
    let index = caller_at(SETTLED_DEPTH)?;
    let call = call_after(evidence, index)?;
    let stands_still = call_after(evidence, caller_at(SETTLED_DEPTH + 1)?).as_ref() == Some(&call);
    let step = &steps[index];
    let why = t!("clue-deepening", step = step.number(), line = step.line().to_string(), call = call);
    Some(Place { line: stands_still.then(|| step.line()), mistake: Some("missing-stop"), ..at_step(step, why) })
}

/// The innermost loop that the run is still in at the end, if it has been there for a long while.
fn circling(evidence: &Evidence) -> Option<Place> {
    let steps = &evidence.steps;
    let late = &steps[steps.len() / 2..];
    let depth = late.iter().map(Step::depth).min()?;
    let lines: Vec<usize> = late.iter().filter(|step| step.depth() == depth).map(Step::line).collect();
    let holds_them_all =
        |looping: &Node| lines.iter().all(|line| (looping.line()..=looping.last_line()).contains(line));
    let line = evidence.code.all(Construct::While).filter(holds_them_all).last()?.line();
    if lines.iter().filter(|&&other| other == line).count() <= MANY_TURNS {
        return None;
    }
    let index = steps.iter().rposition(|step| step.line() == line && step.depth() == depth)?;
    let why = t!("clue-circling", moment = moment(evidence, index, line), line = line.to_string());
    Some(Place { line: Some(line), mistake: Some("loop-stands-still"), ..at_step(&steps[index], why) })
}

/// The right result was there, and was then taken apart.
fn rubbed_out(evidence: &Evidence, expected: &Json) -> Option<Place> {
    if !expected.is_array() {
        return None;
    }
    let lists: Vec<&Variable> = evidence.code.variables.iter().filter(|it| is_collection(it.ty)).collect();
    for [before, step] in evidence.steps.array_windows().filter(|[_, step]| step.changes_anything()) {
        let is_spoilt = |list: &&&Variable| {
            let was_right = before.value(&list.name).as_ref() == Some(expected);
            was_right && step.value(&list.name).is_some_and(|now| now != *expected)
        };
        if let Some(list) = lists.iter().find(is_spoilt) {
            let why = t!("clue-rubbed-out", step = step.number(), line = step.line().to_string(), name = &list.name);
            return Some(Place { line: Some(step.line()), ..at_step(step, why) });
        }
    }
    None
}

fn wrongly_saved(evidence: &Evidence, answer: &Json) -> Option<Place> {
    let (index, _) = evidence.savings(answer).next()?;
    let step = &evidence.steps[index];
    let rule = evidence.exam.broken_rule(&evidence.failed.case, answer)?;
    let line = step.line().to_string();
    Some(at_step(step, t!("clue-extra", step = step.number(), line = line, answer = shown(answer), rule = rule)))
}

fn saved_again(evidence: &Evidence, answer: &Json) -> Option<Place> {
    let mut savings = evidence.savings(answer).map(|(index, saved)| (&evidence.steps[index], shown(&saved)));
    let (first, other) = savings.next()?;
    let (step, answer) = savings.next()?;
    let why = if answer == other {
        t!("clue-repeated", step = step.number(), answer = answer, first = first.number())
    } else {
        t!("clue-reordered", step = step.number(), answer = answer, first = first.number(), other = other)
    };
    Some(at_step(step, why))
}

/// The step at which the path is the longest start of a missing answer.
fn nearest_miss(evidence: &Evidence, answer: &Json) -> Option<Place> {
    let (index, start) = evidence.nearest_to(answer)?;
    let step = &evidence.steps[index];
    let why = if start.value == *answer {
        t!("clue-not-saved", step = step.number(), answer = shown(answer))
    } else {
        t!("clue-nearest", step = step.number(), path = shown(&start.value), answer = shown(answer))
    };
    Some(at_step(step, why))
}
