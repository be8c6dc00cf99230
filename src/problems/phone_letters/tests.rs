use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Text};
use crate::problem_kit::oracle::{Oracle, once_each, tuples};
use crate::problems::tests::{assert_refused, assert_shown_at_depth_1000};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(3, "23456789")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(digits)] = input else { unreachable!() };
    let key = |letter: &usize| b"22233344455566677778889999"[*letter];
    let words = tuples(26, digits.len()).filter(|word| !word.is_empty() && word.iter().map(key).eq(digits.bytes()));
    once_each(words.map(|word| String::from_iter(word.iter().map(|&letter| char::from(b'a' + letter as u8)))))
}

#[test]
fn a_refusal_names_the_argument_and_the_cause() {
    assert_refused("phone-letters", &["213"], "digits: \"1\", at position 2, is not a key with letters; use 2 to 9");
    assert_refused("phone-letters", &["2回"], "digits: \"回\", at position 2, is not a key with letters; use 2 to 9");
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("phone-letters", &[&"2".repeat(1000)]);
}
