use serde_json::Value as Json;

use crate::lesson::Value::{self, Numbers};
use crate::lesson::oracle::{Oracle, once_each, selections, sorted};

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
