use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Numbers};
use crate::problem_kit::oracle::{Oracle, once_each, selections};
use crate::problems::tests::assert_shown_at_depth_1000;

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(7, -1..=2)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums)] = input else { unreachable!() };
    once_each(selections(nums, 1).filter(|items| items.len() > 1 && items.is_sorted()))
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("subsequences", &[&json!(vec![1; 1000]).to_string()]);
}
