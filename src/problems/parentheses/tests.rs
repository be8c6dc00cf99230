use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Number};
use crate::problem_kit::oracle::{Oracle, once_each, tuples};
use crate::problems::tests::{assert_refused, assert_shown_at_depth_1000};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(0..=5)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(n)] = input else { unreachable!() };
    let texts = tuples(2, 2 * *n as usize).map(|bits| String::from_iter(bits.iter().map(|&bit| ['(', ')'][bit])));
    once_each(texts.filter(|text| (0..*n).fold(text.clone(), |rest, _| rest.replace("()", "")).is_empty()))
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused("parentheses", &["501"], "n: with 501 the search could go to depth 1,002, and the limit is 1,000");
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("parentheses", &["500"]);
}
