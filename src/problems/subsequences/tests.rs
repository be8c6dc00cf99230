use serde_json::Value as Json;

use crate::lesson::Value::{self, Numbers};
use crate::lesson::oracle::{Oracle, once_each, selections};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(7, -1..=2)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums)] = input else { unreachable!() };
    once_each(selections(nums, 1).filter(|items| items.len() > 1 && items.is_sorted()))
}
