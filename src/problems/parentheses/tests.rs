use serde_json::Value as Json;

use crate::lesson::Value::{self, Number};
use crate::lesson::oracle::{Oracle, once_each, tuples};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(0..=5)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(n)] = input else { unreachable!() };
    let texts = tuples(2, 2 * *n as usize).map(|bits| String::from_iter(bits.iter().map(|&bit| ['(', ')'][bit])));
    once_each(texts.filter(|text| (0..*n).fold(text.clone(), |rest, _| rest.replace("()", "")).is_empty()))
}
