use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Number, Numbers};
use crate::problem_kit::oracle::{Oracle, tuples};

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let weights = dice.some(7, |dice| dice.number(0..=6));
        let values = weights.iter().map(|_| dice.number(0..=6)).collect();
        vec![Numbers(weights), Numbers(values), dice.one(0..=14)]
    },
    answers,
};

/// Of the most valuable loads, the one that takes the earliest items.
fn answers(input: &[Value]) -> Vec<Json> {
    let [Numbers(weights), Numbers(values), Number(capacity)] = input else { unreachable!() };
    let total = |amounts: &[i64], taken: &[usize]| {
        amounts.iter().zip(taken).map(|(amount, &times)| amount * times as i64).sum::<i64>()
    };
    let loads = tuples(2, weights.len()).filter(|taken| total(weights, taken) <= *capacity);
    let (value, taken) = loads.map(|taken| (total(values, &taken), taken)).max().unwrap();
    vec![json!({"value": value, "items": Vec::from_iter((0..taken.len()).filter(|&item| taken[item] == 1))})]
}
