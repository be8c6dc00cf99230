use serde_json::Value as Json;

use crate::lesson::Value::{self, Number, Numbers};
use crate::lesson::oracle::{Oracle, once_each, selections, sorted};

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.numbers(4, 1..=9), dice.one(-1..=8)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums), Number(target)] = input else { unreachable!() };
    let most = target.max(&0) / nums.iter().min().unwrap_or(&1);
    once_each(selections(nums, most as usize).filter(|items| items.iter().sum::<i64>() == *target).map(sorted))
}

pub const ORACLE_2: Oracle =
    Oracle { input: |dice| vec![dice.numbers(7, 1..=4), dice.one(-1..=7)], answers: answers_2 };

fn answers_2(input: &[Value]) -> Vec<Json> {
    let [Numbers(nums), Number(target)] = input else { unreachable!() };
    once_each(selections(nums, 1).filter(|items| items.iter().sum::<i64>() == *target).map(sorted))
}
