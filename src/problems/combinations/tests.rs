use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Number};
use crate::problem_kit::Variant;
use crate::problem_kit::oracle::{Oracle, once_each, selections};
use crate::problems::tests::{assert_shown_at_depth_1000, finished, setup, without};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(0..=7), dice.one(0..=5)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(n), Number(k)] = input else { unreachable!() };
    once_each(selections(&Vec::from_iter(1..=*n), 1).filter(|items| items.len() as i64 == *k))
}

#[test]
fn pruning_combinations_of_16_from_20_saves_a_million_calls() {
    let calls = |variant| finished(&setup("combinations", &["20", "16"], variant)).walk.counts.calls;
    assert_eq!([Variant::default(), without("too-few-left")].map(calls), [20_349, 1_047_225]);
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("combinations", &["1000", "1000"]);
}
