//! A program may print anything. `PROPTEST_CASES=100000 cargo test mangled` is a long run.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

use super::found::Channel;
use super::inputs::InputMaker;
use super::reading::Reading;
use super::solved::{Solved, Task};
use crate::check::exam::{Input, Outcome};
use crate::problems::CATALOG;

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    " ",
    "0",
    "1",
    "2",
    "3",
    "4",
    "-1",
    "Q",
    ".",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    ",",
    "|",
    "+---+",
    "->",
    ":",
    "=",
    "\"",
    "DR",
    "ab",
    "回",
    "Solution 1:",
    "No solution",
    "Total",
    "true",
    "0 1 0 0",
    ". Q . .",
    "1.5e400",
    "9223372036854775807",
    "-9223372036854775808",
    "99999999999999999999999",
];

thread_local! {
    /// For each form that takes our inputs, a round of them.
    static INPUTS: Vec<Vec<Rc<Solved>>> = {
        let tasks = CATALOG.iter().flat_map(|&problem| problem.forms.iter().map(move |form| Task { problem, form }));
        tasks.filter(|task| task.form.has_inputs()).map(|task| InputMaker::new(task, 0).round()).collect()
    };
}

fn mangled_result() -> impl Strategy<Value = Json> {
    let text = |most_pieces| prop::collection::vec(select(PIECES), 0..most_pieces).prop_map(|it| json!(it.concat()));
    let number = select(&[0, 1, 2, 3, -1, i64::MAX, i64::MIN][..]).prop_map(Json::from);
    let leaf = prop_oneof![4 => number, 1 => text(4), 1 => any::<Option<bool>>().prop_map(Json::from)];
    let value = leaf.prop_recursive(3, 40, 5, |item| prop::collection::vec(item, 0..6).prop_map(Json::Array));
    prop_oneof![text(60), value]
}

/// Every way in which the result of this form may be read.
fn readings(solved: &Solved) -> Vec<Reading> {
    let mut readings = Vec::new();
    for &asked in solved.form.may_give {
        let bare = Reading { channel: Channel::Returned, asked, notation: None };
        if asked.shows_answers() {
            readings.extend(solved.form.notations.iter().map(|it| Reading { notation: Some(it), ..bare }));
        } else {
            readings.push(bare);
        }
    }
    readings
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mangled_result_passes_only_with_right_answers(form: Index, input: Index, returned in mangled_result()) {
        let solved = INPUTS.with(|inputs| {
            let round = &inputs[form.index(inputs.len())];
            Rc::clone(input.get(round))
        });
        let outcome = Outcome { returned, arguments: Vec::new(), printed: String::new() };
        for reading in readings(&solved) {
            let judged = reading.judge(&solved, &Input::Stdin(String::new()), &outcome);
            if judged.symptom.is_none() && let Some(last) = judged.found.answers.last() {
                prop_assert!(solved.is_right(last), "{reading:?}");
            }
        }
    }
}
