//! Forms in words.

use super::exam::FormExam;
use super::found::Channel;
use super::reading::Reading;
use super::solved::Solved;
use super::way::Way;
use crate::json;
use crate::problem_kit::Spec;
use crate::problem_kit::exam::{Asked, Field, Form};
use crate::traced::EntryPoint;
use crate::words::{shortened, t};

const LONGEST_HELD_INPUT: usize = 60;
const MOST_LAYOUTS_LISTED: usize = 3;

pub fn sentence(exam: &FormExam, entry: &EntryPoint, has_passed: bool) -> String {
    let form = exam.task.form;
    let way = match (&exam.way, &entry.function) {
        (Way::Stdin(layout), _) => t!("form-stdin", fields = fields(form, &layout.fields)),
        (Way::CommandLine(layout), _) => t!("form-command-line", fields = fields(form, &layout.fields)),
        (Way::Call(_), Some(function)) => {
            let params: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
            t!("form-call", call = format!("{}({})", function.name, params.join(", ")))
        }
        _ if entry.replacement.is_some() => t!("form-held-replaced"),
        _ => t!("form-held", input = shortened(&givens(&exam.inputs[0]), LONGEST_HELD_INPUT)),
    };
    let reading = match &exam.readings[..] {
        [first, ..] if exam.has_shown_result => {
            t!("form-reading", what = what(first), place = place(first.channel, entry))
        }
        // Its answers came only in runs that were longer than those by which a reading is chosen.
        _ if has_passed => return way,
        _ => t!("form-nothing-to-read"),
    };
    let sentence = t!("check-two-sentences", first = way, second = reading);
    match form.variant_message {
        Some(variant) => t!("check-two-sentences", first = sentence, second = t!(variant)),
        None => sentence,
    }
}

/// As in `n = 8`.
pub fn givens(solved: &Solved) -> String {
    let mut parts = Vec::new();
    for (given, value) in solved.form.givens.iter().zip(&solved.question.givens) {
        parts.push(format!("{} = {}", given.names[0], json::to_string(value)));
    }
    parts.join(", ")
}

fn what(reading: &Reading) -> String {
    match reading.notation {
        Some(notation) => t!("form-in-notation", what = asked(reading.asked), notation = t!(notation.name)),
        None => asked(reading.asked),
    }
}

fn asked(asked: Asked) -> String {
    match asked {
        Asked::All => t!("form-all"),
        Asked::SomeAndCount => t!("form-some-and-count"),
        Asked::One => t!("form-one"),
        Asked::Count => t!("form-count"),
        Asked::Exists => t!("form-exists"),
        Asked::Best => t!("form-best"),
    }
}

fn place(channel: Channel, entry: &EntryPoint) -> String {
    match (channel, &entry.function) {
        (Channel::Printed, _) | (_, None) => t!("form-printed"),
        (Channel::Returned, _) => t!("form-returned"),
        (Channel::Argument(index), Some(function)) => {
            let name = function.params.get(index).map(|param| &param.name).or(entry.result_variable.as_ref());
            name.cloned().unwrap_or_default()
        }
    }
}

fn fields(form: &Form, fields: &[Field]) -> String {
    let name = |index: usize| form.givens[index].names[0];
    let field = |field: &Field| match *field {
        Field::Value(index) => name(index).into(),
        Field::Length(index) => t!("form-length", name = name(index)),
        Field::Width(index) => t!("form-width", name = name(index)),
        Field::Pairs(left, right) => t!("form-pairs", left = name(left), right = name(right)),
        Field::EdgeCount(_) => t!("form-edge-count"),
        Field::Edges { first, .. } => t!("form-edges", first = first),
        Field::WallCount(_) => t!("form-wall-count"),
        Field::Walls(_) => t!("form-walls"),
        Field::Fixed(word) => word.into(),
    };
    format!("({})", fields.iter().map(field).collect::<Vec<_>>().join(", "))
}

/// What to tell the author of a file that fits none.
pub fn forms_that_would_fit(problem: &Spec) -> String {
    let form = &problem.forms[0];
    let names: Vec<&str> = form.givens.iter().map(|given| given.names[0]).collect();
    let layouts: Vec<String> = form.layouts.iter().take(MOST_LAYOUTS_LISTED).map(|it| fields(form, it)).collect();
    let results: Vec<String> = form.may_give.iter().map(|&it| asked(it)).collect();
    let mut notations: Vec<String> = Vec::new();
    for name in form.notations.iter().map(|notation| t!(notation.name)) {
        if !notations.contains(&name) {
            notations.push(name);
        }
    }
    let mut results = results.join(" / ");
    if !notations.is_empty() {
        results = t!("form-in-notation", what = results, notation = notations.join(" / "));
    }
    t!("form-would-fit", givens = names.join(", "), layouts = layouts.join(" / "), results = results)
}
