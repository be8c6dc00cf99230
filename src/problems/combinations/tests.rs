use serde_json::Value as Json;

use crate::lesson::Value::{self, Number};
use crate::lesson::oracle::{Oracle, once_each, selections};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(0..=7), dice.one(0..=5)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(n), Number(k)] = input else { unreachable!() };
    once_each(selections(&Vec::from_iter(1..=*n), 1).filter(|items| items.len() as i64 == *k))
}
