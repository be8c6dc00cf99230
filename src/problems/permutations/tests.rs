use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Numbers};
use crate::problem_kit::oracle::{Oracle, once_each, orders};
use crate::problems::tests::{assert_refused, assert_shown_at_depth_1000};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(5, -9..=9)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums)] = input else { unreachable!() };
    once_each(orders(nums.len()).map(|order| Vec::from_iter(order.iter().map(|&at| nums[at]))))
}

pub const ORACLE_2: Oracle = Oracle { input: |dice| vec![dice.numbers(5, -1..=1)], answers };

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused(
        "permutations",
        &["[5,5]"],
        "nums: 5 appears more than once; for repeated values, use permutations-2",
    );
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("permutations", &[&json!(Vec::from_iter(0..1000)).to_string()]);
    assert_shown_at_depth_1000("permutations-2", &[&json!(vec![1; 1000]).to_string()]);
}
