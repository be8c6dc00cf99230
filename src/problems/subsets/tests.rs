use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Numbers};
use crate::problem_kit::oracle::{Oracle, once_each, selections, sorted};
use crate::problems::tests::{assert_refused, assert_shown_at_depth_1000};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(5, -9..=9)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums)] = input else { unreachable!() };
    once_each(selections(nums, 1))
}

pub const ORACLE_2: Oracle = Oracle { input: |dice| vec![dice.numbers(5, -1..=1)], answers: answers_2 };

fn answers_2(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums)] = input else { unreachable!() };
    once_each(selections(nums, 1).map(sorted))
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused("subsets", &["[1,2,1]"], "nums: 1 appears more than once; for repeated values, use subsets-2");
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("subsets", &[&json!(Vec::from_iter(0..1000)).to_string()]);
    assert_shown_at_depth_1000("subsets-2", &[&json!(vec![1; 1000]).to_string()]);
}
