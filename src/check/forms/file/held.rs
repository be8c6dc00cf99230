//! The input that a program holds in its source.

use std::cmp::Reverse;

use serde_json::Value as Json;

use super::literals::{named_values, value_of};
use crate::check::code::Code;
use crate::languages::tree::{Construct, Node};
use crate::problem_kit::exam::{Form, Given, Question, Shape, items_of};
use crate::traced::Replacement;
use crate::values::Function;

const MOST_CANDIDATES_OF_A_GIVEN: usize = 4;
const MOST_CANDIDATES: usize = 6;
/// A number that has no fitting name and is below this is a start or a step, and not an input.
const LEAST_UNNAMED_NUMBER: u64 = 2;

pub struct HeldInput {
    pub question: Question,
    /// Nothing else in the source is as likely to be the input.
    pub is_sure: bool,
}

/// A value in the source.
struct Literal {
    value: Json,
    name: String,
    /// The program hands it to one of its own functions.
    is_passed: bool,
}

/// From the least doubt to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    NamedAndPassed,
    NamedOrPassed,
    OnlyItsShape,
}

/// What may be the input in this form, the likeliest first.
pub fn held_inputs(code: &Code, functions: &[Function], form: &Form) -> Vec<HeldInput> {
    let literals = literals(code, functions);
    let mut inputs: Vec<Vec<(Doubt, Json)>> = vec![Vec::new()];
    for given in form.givens {
        let mut longer = Vec::new();
        for candidate in candidates(&literals, given) {
            let is_taken =
                |input: &&Vec<(Doubt, Json)>| candidate.1.is_array() && input.iter().any(|it| it.1 == candidate.1);
            for input in inputs.iter().filter(|input| !is_taken(input)) {
                longer.push([&input[..], std::slice::from_ref(&candidate)].concat());
            }
        }
        inputs = longer;
    }
    let doubt_of = |input: &[(Doubt, Json)]| input.iter().map(|&(doubt, _)| doubt as usize).sum::<usize>();
    inputs.sort_by_cached_key(|input| doubt_of(input));

    let mut held = Vec::new();
    for (index, input) in inputs.iter().take(MOST_CANDIDATES).enumerate() {
        let has_rival = index > 0 || inputs.get(1).is_some_and(|next| doubt_of(next) == doubt_of(input));
        let is_sure = !has_rival && input.iter().all(|(doubt, _)| *doubt != Doubt::OnlyItsShape);
        let givens: Vec<Json> = input.iter().map(|(_, value)| value.clone()).collect();
        let question = Question::of(form.givens, &givens).filter(|question| (form.allows_input)(&question.givens));
        held.extend(question.map(|question| HeldInput { question, is_sure }));
    }
    held
}

/// What makes the source hold another sudoku. `None` unless it holds just one grid, with a character for each cell.
pub fn with_other_puzzle(code: &Code, form: &Form, other: &Question) -> Option<Replacement> {
    let is_grid =
        |node: &Node| value_of(code, *node).is_some_and(|value| form.givens[0].shape.accept(&value).is_some());
    let [grid] = code.all(Construct::Items).filter(is_grid).collect::<Vec<_>>()[..] else { return None };
    let is_cell = |sign: &char| sign.is_ascii_digit() || *sign == '.';
    let blank = if grid.text().contains('.') { '.' } else { '0' };
    let cells: Vec<char> = other.givens[0].to_string().chars().filter(is_cell).collect();
    if grid.text().chars().filter(is_cell).count() != cells.len() {
        return None;
    }
    let mut cells = cells.into_iter().map(|cell| if matches!(cell, '.' | '0') { blank } else { cell });
    let new = grid.text().chars().map(|sign| if is_cell(&sign) { cells.next().unwrap_or(sign) } else { sign });
    Some(Replacement { old: grid.text().into(), new: new.collect() })
}

fn literals(code: &Code, functions: &[Function]) -> Vec<Literal> {
    let mut literals = Vec::new();
    for (name, node) in named_values(code) {
        literals.extend(value_of(code, node).map(|value| Literal { value, name, is_passed: false }));
    }
    for list in code.all(Construct::Arguments) {
        let Some(call) = list.parent().filter(|&call| is_own_call(code, functions, call)) else { continue };
        let params = functions.iter().find(|function| function.name == call.called_name()).map(|it| &it.params);
        for (index, argument) in list.children().into_iter().enumerate() {
            let Some(value) = value_of(code, argument) else { continue };
            let param = params.and_then(|params| params.get(index)).map_or("", |param| &param.name);
            literals.push(Literal { value: value.clone(), name: param.into(), is_passed: true });
            if argument.is(Construct::Name) {
                literals.push(Literal { value, name: argument.text().into(), is_passed: true });
            }
        }
    }
    let unnamed = code.all(Construct::Number).chain(code.all(Construct::Items));
    for node in unnamed.filter(|node| !node.is_in(Construct::Items)) {
        literals.extend(value_of(code, node).map(|value| Literal { value, name: String::new(), is_passed: false }));
    }
    literals
}

/// One that starts a search, or makes an object of the file's own class.
fn is_own_call<'a>(code: &Code<'a>, functions: &[Function], call: Node<'a>) -> bool {
    let is_in_search = code.searches().any(|search| search.holds(call));
    let calls_it = |function: &Function| {
        let makes_object = function.class.as_ref().is_some_and(|class| call.text().contains(&format!("{class}(")));
        function.name == call.called_name() || (makes_object && call.receiver().is_none())
    };
    !is_in_search && functions.iter().any(calls_it)
}

fn candidates(literals: &[Literal], given: &Given) -> Vec<(Doubt, Json)> {
    let mut found = Vec::new();
    for literal in literals {
        let Some(value) = given.shape.accept(&literal.value) else { continue };
        let is_named = given.is_called(&literal.name);
        if !is_worth_asking(&value, given.shape, is_named) {
            continue;
        }
        // Numbers and strings are everywhere, but a list of the right shape is rare.
        let doubt = match (is_named, literal.is_passed) {
            (true, true) => Doubt::NamedAndPassed,
            (false, false) if literal.name.is_empty() || literal.value.is_number() || literal.value.is_string() => {
                Doubt::OnlyItsShape
            }
            _ => Doubt::NamedOrPassed,
        };
        found.push((doubt, value));
    }
    let times = |value: &Json| found.iter().filter(|(_, other)| other == value).count();
    let mut ranked = found.clone();
    ranked.sort_by_cached_key(|(doubt, value)| (*doubt, Reverse(times(value))));
    let has_likely_one = ranked.first().is_some_and(|(doubt, _)| *doubt != Doubt::OnlyItsShape);

    let mut best: Vec<(Doubt, Json)> = Vec::new();
    for (doubt, value) in ranked {
        let is_new = best.iter().all(|(_, other)| *other != value);
        if is_new && best.len() < MOST_CANDIDATES_OF_A_GIVEN && !(has_likely_one && doubt == Doubt::OnlyItsShape) {
            best.push((doubt, value));
        }
    }
    best
}

/// Not a starting value, such as 0 or a grid of nothing but zeros.
fn is_worth_asking(value: &Json, shape: Shape, is_named: bool) -> bool {
    if let Some(number) = value.as_u64() {
        return number >= LEAST_UNNAMED_NUMBER || (is_named && number == 1 && shape == Shape::Number);
    }
    let mut items = items_of(value);
    if items.first().is_some_and(Json::is_array) {
        items = items.iter().flat_map(items_of).collect();
    }
    let is_blank = |item: &Json| *item == 0 || *item == -1 || *item == "." || *item == " " || *item == "";
    let has_something_to_fill = !shape.is_sudoku() || items.iter().any(is_blank);
    !items.iter().all(is_blank) && has_something_to_fill
}
