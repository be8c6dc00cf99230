//! A value with one small change, whatever its type.
//!
//! Where items must fit together, as the rungs of a word ladder do, a random input hardly ever has an answer. One that is
//! close to an input with an answer often has.

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::Picker;

/// What is new in it comes from `donor`, another value of the same argument.
pub fn of(value: &Json, donor: &Json, picker: &mut Picker) -> Json {
    match (value, donor) {
        (Json::Array(items), Json::Array(donated)) => Json::Array(of_list(items, donated, picker)),
        (Json::String(text), Json::String(donated)) => json!(of_text(text, donated, picker)),
        _ => donor.clone(),
    }
}

fn of_list(items: &[Json], donated: &[Json], picker: &mut Picker) -> Vec<Json> {
    if items.is_empty() || picker.one_in(2) {
        return rearranged(items, donated, picker);
    }
    let mut changed = items.to_vec();
    let index = picker.below(items.len());
    let donor = picker.one_of(&[items, donated].concat());
    changed[index] = of(&items[index], &donor, picker);
    changed
}

fn of_text(text: &str, donated: &str, picker: &mut Picker) -> String {
    if text.contains(' ') {
        return rearranged(&Vec::from_iter(text.split(' ')), &Vec::from_iter(donated.split(' ')), picker).join(" ");
    }
    String::from_iter(rearranged(&Vec::from_iter(text.chars()), &Vec::from_iter(donated.chars()), picker))
}

/// With one item taken out, moved, put in or replaced.
fn rearranged<T: Clone>(items: &[T], donated: &[T], picker: &mut Picker) -> Vec<T> {
    if items.is_empty() {
        return donated.to_vec();
    }
    let mut changed = items.to_vec();
    let here = picker.below(items.len());
    let there = picker.below(items.len());
    let new_item = picker.one_of(&[items, donated].concat());
    match picker.below(4) {
        0 => drop(changed.remove(here)),
        1 => changed.swap(here, there),
        2 => changed.insert(picker.below(items.len() + 1), new_item),
        _ => changed[here] = new_item,
    }
    changed
}
