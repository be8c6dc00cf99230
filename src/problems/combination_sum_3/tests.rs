use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Number};
use crate::problem_kit::oracle::{Oracle, once_each, selections};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(0..=5), dice.one(-1..=24)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(k), Number(target)] = input else { unreachable!() };
    let fits = |items: &Vec<i64>| items.len() as i64 == *k && items.iter().sum::<i64>() == *target;
    once_each(selections(&Vec::from_iter(1..=9), 1).filter(fits))
}
